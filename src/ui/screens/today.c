#include "ui/screens/today.h"

#include "app/today.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "ui/screens/dealing.h"
#include "ui/table/miniature.h"

enum {
    WEEK = 7,
    DAY_WIDTH = 5,
    MONTH_WIDTH = WEEK * DAY_WIDTH,
    MONTH_ROWS = 8,     /* its name, the weekdays and six weeks */
    TILE_TEXT_ROWS = 4, /* the frame, the title and the stars */
    LEAST_TILE_WIDTH = 25,
    MOST_TILE_WIDTH = 38,
    LEAST_TILE_HEIGHT = TILE_TEXT_ROWS + 6,
    MOST_TILE_HEIGHT = TILE_TEXT_ROWS + 12,
    FIRST_DAY = 1, /* day 0 stands for no daily deal */
};

static const char *const MONTHS[] = {
    N_("January"), N_("February"), N_("March"),     N_("April"),   N_("May"),      N_("June"),
    N_("July"),    N_("August"),   N_("September"), N_("October"), N_("November"), N_("December")};

static const char *const WEEKDAYS[WEEK] = {
    /* TRANSLATORS: the days of the week from Monday, in at most four letters each. */
    NC_("weekday", "Mo"), NC_("weekday", "Tu"), NC_("weekday", "We"), NC_("weekday", "Th"),
    NC_("weekday", "Fr"), NC_("weekday", "Sa"), NC_("weekday", "Su")};

typedef struct {
    Variant only; /* or no variant, for the day's three */
    int day, deal;
    int last_day;  /* the context's today, as last seen */
    bool in_month; /* the arrows choose a day, and not a deal */
} Today;

typedef struct {
    bool tiles; /* with pictures, side by side; or else a deal is a row */
    Rect deals[DEALS_A_DAY], month, words;
} Areas;

static int deal_count(const Today *today) {
    return today->only.rules ? 1 : DEALS_A_DAY;
}

static Day day_of(const Context *context, const Today *today, int day) {
    const Store *store = session_store(context->session);
    if (!today->only.rules)
        return today_of(store, day);
    DayDeal deal = today_deal(store, &today->only, day);
    return (Day){.deals = {deal}, .won = deal.won, .stars = deal.stars};
}

static Areas areas_of(const Window *window, int count) {
    int room = window->height - 2,
        width = min_int((window->width - 2) / DEALS_A_DAY, MOST_TILE_WIDTH);
    int height = min_int(room - MONTH_ROWS - 2, MOST_TILE_HEIGHT);
    Areas areas = {.tiles = width >= LEAST_TILE_WIDTH && height >= LEAST_TILE_HEIGHT};
    if (areas.tiles) {
        int top = 1 + (room - height - MONTH_ROWS) / 2, middle = window->width / 2;
        for (int i = 0; i < count; i++)
            areas.deals[i] = (Rect){middle - count * width / 2 + i * width, top, width, height};
        areas.month = (Rect){middle + 1, top + height + 1, MONTH_WIDTH, MONTH_ROWS};
        areas.words = (Rect){middle - MONTH_WIDTH - 2, areas.month.y, MONTH_WIDTH, MONTH_ROWS};
        return areas;
    }
    int gap = room >= count + MONTH_ROWS + 6, y = 1 + gap;
    width = min_int(window->width - 2, 2 * LEAST_TILE_WIDTH);
    int x = (window->width - width) / 2;
    for (int i = 0; i < count; i++)
        areas.deals[i] = (Rect){x, y++, width, 1};
    areas.month = (Rect){(window->width - MONTH_WIDTH + 1) / 2, y + 1, MONTH_WIDTH, MONTH_ROWS};
    y += 1 + MONTH_ROWS + gap;
    areas.words = (Rect){x, y, width, window->height - 1 - y};
    return areas;
}

static int month_start(int day, int months_on) {
    Date date = date_of_day(day);
    return date_to_day(date.year, date.month + months_on, 1);
}

static Rect rect_of_day(const Context *context, Rect month, int day) {
    int first = month_start(day, 0);
    int place = wrap_int(date_of_day(first).weekday - context->first_weekday, WEEK) + day - first;
    return (Rect){month.x + place % WEEK * DAY_WIDTH, month.y + 2 + place / WEEK, DAY_WIDTH - 1, 1};
}

/* Painting */

/* Returns the x after them. */
static int paint_stars(int stars, int x, int y, Pen pen, Canvas *canvas) {
    for (int i = 0; i < MAX_STARS; i++) {
        Pen ink = pen_of(i < stars ? ROLE_STAR : ROLE_QUIET, ROLE_PANEL);
        canvas_put(canvas, x++, y, i < stars ? U'★' : U'☆', pen.paper == ROLE_PANEL ? ink : pen);
    }
    return x;
}

/* At the right of the row, and left out unless it is clear of the words that end at `x`. */
static void paint_status(const DayDeal *deal, Rect row, int x, Pen pen, Canvas *canvas) {
    Phrase status =
        deal->stars > 0 && deal->seconds >= 0
            ? phrase_time(deal->seconds)
            : phrase_of("%s%s", deal->in_progress ? TONE_GOOD : TONE_QUIET, deal->status);
    int status_x = row.x + row.width - 1 - utf8_cells(span_of(status.text));
    if (status_x > x)
        canvas_write(canvas, status_x, row.y, status.text, pen);
}

static void paint_deal_row(const DayDeal *deal, Rect row, bool chosen, Canvas *canvas) {
    Pen pen = chosen ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_STRONG, ROLE_PANEL);
    canvas_fill(canvas, row, ' ', pen);
    canvas_put(canvas, row.x, row.y, chosen ? '>' : ' ', pen);
    int x = paint_stars(deal->stars, row.x + 2, row.y, pen, canvas);
    x = canvas_write(canvas, x + 1, row.y, variant_title(&deal->variant).text, pen);
    paint_status(deal, row, x, pen, canvas);
}

static void paint_deal_tile(const DayDeal *deal, Rect tile, bool chosen, const Look *look,
                            Canvas *canvas) {
    Pen text = pen_of(ROLE_TEXT, ROLE_PANEL);
    Pen title = chosen ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_STRONG, ROLE_PANEL);
    Rect inside = {tile.x + 1, tile.y + 1, tile.width - 2, tile.height - 2};
    Phrase name = variant_title(&deal->variant);
    int rows = canvas_rows(span_of(name.text), inside.width - 1);
    canvas_frame(canvas, tile, pen_of(chosen ? ROLE_KEY : ROLE_QUIET, ROLE_PANEL));
    canvas_fill(canvas, (Rect){inside.x, inside.y, inside.width, rows}, ' ', title);
    canvas_write_wrapped(canvas, (Rect){inside.x + 1, inside.y, inside.width - 1, rows},
                         span_of(name.text), title);
    miniature_paint(canvas, look,
                    (Rect){inside.x, inside.y + rows, inside.width, inside.height - rows - 1},
                    &deal->variant);
    Rect foot = {inside.x, inside.y + inside.height - 1, inside.width, 1};
    int x = paint_stars(deal->stars, foot.x + 1, foot.y, text, canvas);
    paint_status(deal, foot, x, text, canvas);
}

/* A sign says what the tint says, for terminals that show none. */
static void paint_day(const Context *context, const Today *today, int day, const Day *results,
                      Rect rect, Canvas *canvas) {
    int most = deal_count(today) * MAX_STARS, third = (results->stars * 3 + most - 1) / most;
    Pen pen = pen_of(day > context->today ? ROLE_QUIET : ROLE_TEXT, ROLE_PANEL);
    if (third > 0)
        pen = pen_of(ROLE_DAY_TEXT, (Role)(ROLE_DAY_1 + third - 1));
    if (day == today->day && today->in_month)
        pen = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
    Phrase text = phrase_of(" %2d%s", date_of_day(day).day,
                            results->stars == most                     ? "★"
                            : results->stars > 0 || results->in_streak ? "✓"
                                                                       : " ");
    canvas_write(canvas, rect.x, rect.y, text.text,
                 pen_styled(pen, day == context->today ? STYLE_BOLD : 0));
    if (day == today->day) {
        canvas_put(canvas, rect.x - 1, rect.y, '[', pen_of(ROLE_KEY, ROLE_PANEL));
        canvas_put(canvas, rect.x + rect.width, rect.y, ']', pen_of(ROLE_KEY, ROLE_PANEL));
    }
}

/* Returns the month's stars. */
static int paint_month(const Context *context, const Today *today, Rect month, Canvas *canvas) {
    Date date = date_of_day(today->day);
    Pen arrows = pen_of(ROLE_KEY, ROLE_PANEL);
    /* TRANSLATORS: a month and a year. */
    Phrase title = phrase_of(C_("month", "%s %d"), _(MONTHS[date.month - 1]), date.year);
    canvas_write_centred(canvas, month, month.y, title.text, pen_bold(ROLE_STRONG, ROLE_PANEL));
    canvas_put(canvas, month.x + 1, month.y, U'◄', arrows);
    if (month_start(today->day, 1) <= context->today)
        canvas_put(canvas, month.x + month.width - 3, month.y, U'►', arrows);
    for (int i = 0; i < WEEK; i++)
        canvas_write_centred(canvas, (Rect){month.x + i * DAY_WIDTH, 0, DAY_WIDTH, 1}, month.y + 1,
                             language_in_context(WEEKDAYS[(i + context->first_weekday) % WEEK]),
                             pen_of(ROLE_QUIET, ROLE_PANEL));
    int stars = 0;
    for (int day = max_int(month_start(today->day, 0), FIRST_DAY); day < month_start(today->day, 1);
         day++) {
        Day results = day <= context->today ? day_of(context, today, day) : (Day){.stars = 0};
        paint_day(context, today, day, &results, rect_of_day(context, month, day), canvas);
        stars += results.stars;
    }
    return stars;
}

/* As many whole sentences as there is room for. */
static void paint_words(const Context *context, const Today *today, int stars, Rect area,
                        Canvas *canvas) {
    Streak streak = today_streak(session_store(context->session), context->today);
    int days = min_int(month_start(today->day, 1), context->today + 1) - month_start(today->day, 0);
    int most = days * deal_count(today) * MAX_STARS;
    const Phrase lines[] = {
        phrase_of(P_("Streak: %d day, best %d", "Streak: %d days, best %d", streak.days),
                  streak.days, streak.best),
        phrase_of(P_("This month: %d of %d star", "This month: %d of %d stars", most), stars, most),
        phrase_of(
            _("Everyone has the same deals. Win any of them on its day to keep your streak."))};
    static const Role INKS[] = {ROLE_STRONG, ROLE_TEXT, ROLE_QUIET};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        int gap = i == 2, rows = gap + canvas_rows(span_of(lines[i].text), area.width);
        if (rows <= area.height)
            canvas_write_wrapped(canvas, (Rect){area.x, area.y + gap, area.width, rows},
                                 span_of(lines[i].text), pen_of(INKS[i], ROLE_PANEL));
        area.y += rows;
        area.height -= rows;
    }
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Today *today = screen->data;
    Areas areas = areas_of(&context->window, deal_count(today));
    Look look = window_look(&context->window);
    Day day = day_of(context, today, today->day);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, ' ',
                pen_of(ROLE_TEXT, ROLE_PANEL));
    heading_paint(today->day == context->today ? _("Today") : _("Daily deals"),
                  date_text(today->day).text, "", canvas);
    for (int i = 0; i < deal_count(today); i++) {
        bool chosen = i == today->deal && !today->in_month;
        if (areas.tiles)
            paint_deal_tile(&day.deals[i], areas.deals[i], chosen, &look, canvas);
        else
            paint_deal_row(&day.deals[i], areas.deals[i], chosen, canvas);
    }
    paint_words(context, today, paint_month(context, today, areas.month, canvas), areas.words,
                canvas);
}

static Buttons buttons(const Context *context, const Screen *screen) {
    const Today *today = screen->data;
    (void)context;
    return (Buttons){{{ACTION_SELECT, today->in_month ? N_("Choose") : N_("Play"), 1},
                      {ACTION_NEXT, today->in_month ? N_("Deals") : N_("Past days"), 2},
                      {ACTION_SHARE, NULL, 3},
                      {ACTION_PAGE_UP, N_("Earlier"), 4},
                      {ACTION_PAGE_DOWN, N_("Later"), 5},
                      {ACTION_CANCEL, N_("Close"), 0}}};
}

/* Input */

/* The day's first deal that is not won comes first. */
static void go_to(const Context *context, Today *today, int day) {
    today->day = clamp_int(day, FIRST_DAY, context->today);
    Day results = day_of(context, today, today->day);
    today->deal = 0;
    for (int i = deal_count(today); i-- > 0;)
        today->deal = results.deals[i].won ? today->deal : i;
}

/* Left open on today, it moves on at midnight. Should the clock step back, so does the day. */
static void follow_day(Context *context, Screen *screen) {
    Today *today = screen->data;
    if (today->last_day != context->today)
        go_to(context, today, today->day == today->last_day ? context->today : today->day);
    today->last_day = context->today;
}

static void play(Context *context, const Today *today, int deal) {
    Day day = day_of(context, today, today->day);
    dealing_offer_day(context, day.deals[deal].variant, today->day);
}

/* The same day of the month before or after, or that month's last. */
static int a_month_from(int day, int step) {
    return min_int(month_start(day, step) + date_of_day(day).day, month_start(day, step + 1)) - 1;
}

static void steer(const Context *context, Today *today, Action action) {
    int step = action_step(action);
    bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    bool tiles = areas_of(&context->window, deal_count(today)).tiles;
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        go_to(context, today, a_month_from(today->day, step));
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        today->in_month = !today->in_month;
    else if (today->in_month)
        go_to(context, today, today->day + step * (vertical ? WEEK : 1));
    else if (action == ACTION_DOWN && (tiles || today->deal == deal_count(today) - 1))
        today->in_month = true;
    else if (!vertical || !tiles)
        today->deal = wrap_int(today->deal + step, deal_count(today));
}

static void click(Context *context, Today *today, int x, int y) {
    Areas areas = areas_of(&context->window, deal_count(today));
    Rect month = areas.month;
    int shown = today->day;
    if (rect_contains((Rect){month.x, month.y, month.width, 1}, x, y))
        steer(context, today, x < month.x + month.width / 2 ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    for (int day = month_start(shown, 0); day < month_start(shown, 1) && day <= context->today;
         day++) {
        if (rect_contains(rect_of_day(context, month, day), x, y)) {
            go_to(context, today, day);
            today->in_month = false;
        }
    }
    for (int i = 0; i < deal_count(today); i++) {
        if (rect_contains(areas.deals[i], x, y)) {
            play(context, today, i);
            return;
        }
    }
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Today *today = screen->data;
    follow_day(context, screen);
    if (event->kind == EVENT_PRESS)
        click(context, today, event->x, event->y);
    else if (event_wheel_step(event))
        steer(context, today, event_wheel_step(event) < 0 ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    else if (action_navigates(action))
        steer(context, today, action);
    else if (action == ACTION_SELECT && today->in_month)
        today->in_month = false;
    else if (action == ACTION_SELECT)
        play(context, today, today->deal);
    else if (action >= ACTION_COLUMN && (int)action < ACTION_COLUMN + deal_count(today))
        play(context, today, (int)action - ACTION_COLUMN);
    else if (action == ACTION_CANCEL || action == ACTION_TODAY || action == ACTION_CALENDAR)
        stack_pop(context);
    return action == ACTION_MENU || action == ACTION_HELP || action == ACTION_SHARE ? action
                                                                                    : ACTION_NONE;
}

static void share(const Context *context, const Screen *screen, bool ascii, Text *out) {
    const Today *today = screen->data;
    today_share(session_store(context->session), today->day, context->today, ascii, out);
}

void today_open_variant(Context *context, Variant variant) {
    static const ScreenType TODAY = {.input = input,
                                     .paint = paint,
                                     .buttons = buttons,
                                     .update = follow_day,
                                     .share = share,
                                     .hides_cards = true};
    Today *today = memory_zeroed(1, sizeof *today);
    today->only = variant;
    follow_day(context, stack_push(context, &TODAY, today));
}

void today_open(Context *context) {
    today_open_variant(context, (Variant){0});
}

void today_open_calendar(Context *context) {
    const Variant *variant = session_variant(context->session);
    if (!daily_refusal(variant)) {
        today_open_variant(context, *variant);
        return;
    }
    stack_clear(context);
    messages_refuse(&context->messages, daily_refusal(variant));
}
