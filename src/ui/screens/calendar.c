#include "ui/screens/calendar.h"

#include "app/daily.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "solver/winnable.h"
#include "ui/screens/dealing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WEEK = 7,
    WEEKS = 6,
    ROWS_ABOVE = 3, /* of the days: the heading, the month and the weekdays */
    ROWS_BELOW = 3, /* the chosen day, the legend and the buttons */
    WIDEST_DAY = 8,
    TALLEST_DAY = 4,
    FIRST_DAY = 1, /* day 0 stands for no daily deal */
};

static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
static const char *const WEEKDAYS[WEEK] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};

static const struct {
    uint32_t sign;
    Role ink, paper;
} LOOKS[] = {
    [DAY_UNPLAYED] = {' ', ROLE_COUNTER, ROLE_BACK}, [DAY_LOST] = {'x', ROLE_COUNTER, ROLE_BACK},
    [DAY_HELPED] = {'~', ROLE_SPADES, ROLE_SHADE},   [DAY_WON_LATE] = {'+', ROLE_SPADES, ROLE_CARD},
    [DAY_WON] = {'*', ROLE_HEARTS, ROLE_CARD},
};
static const char LEGEND[] =
    TONE_KEY "*" TONE_QUIET " won  " TONE_KEY "+" TONE_QUIET " late  " TONE_KEY "~" TONE_QUIET
             " help  " TONE_KEY "x" TONE_QUIET " lost  " TONE_KEY "-" TONE_QUIET " begun";

static const Buttons BUTTONS = {{{ACTION_SELECT, "Play", 1},
                                 {ACTION_PAGE_UP, "Earlier", 3},
                                 {ACTION_PAGE_DOWN, "Later", 4},
                                 {ACTION_CANCEL, "Close", 0}}};

/* The whole month, with a free column and row after each day. */
static Rect grid_of(const Context *context) {
    int room = context->window.height - ROWS_ABOVE - ROWS_BELOW;
    int height = WEEKS * min_int(room / WEEKS, TALLEST_DAY);
    int width = WEEK * min_int((context->window.width - 2) / WEEK, WIDEST_DAY);
    return (Rect){(context->window.width - width + 1) / 2, ROWS_ABOVE + (room - height + 1) / 2,
                  width, height};
}

static int month_start(int day, int months_on) {
    Date date = date_of_day(day);
    return date_to_day(date.year, date.month + months_on, 1);
}

static Rect rect_of_day(const Context *context, int day) {
    Rect grid = grid_of(context);
    int first = month_start(day, 0), place = date_of_day(first).weekday + day - first;
    int width = grid.width / WEEK, height = grid.height / WEEKS;
    return (Rect){grid.x + place % WEEK * width, grid.y + place / WEEK * height, width - 1,
                  height - 1};
}

static void play(Context *context, int day) {
    Record game = {0};
    Error error;
    if (!daily_game(session_variant(context->session), day, context->today, &game, &error)) {
        messages_refuse(&context->messages, error.message);
        return;
    }
    stack_clear(context);
    dealing_offer(context, &game);
}

/* The same day of the month before or after, or that month's last. */
static int a_month_from(int day, int step) {
    return min_int(month_start(day, step) + date_of_day(day).day, month_start(day, step + 1)) - 1;
}

static void perform(Context *context, int *chosen, Action action) {
    int step = action_step(action), day = *chosen;
    if (action == ACTION_UP || action == ACTION_DOWN)
        day += step * WEEK;
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        day = a_month_from(day, step);
    else if (action_navigates(action))
        day += step;
    *chosen = clamp_int(day, FIRST_DAY, context->today);
    if (action == ACTION_SELECT)
        play(context, *chosen);
    else if (action == ACTION_CANCEL || action == ACTION_CALENDAR)
        stack_pop(context);
}

/* A first click chooses a day, and a second plays it. */
static Action click(const Context *context, int *chosen, int x, int y) {
    if (y == grid_of(context).y - 2)
        return x < context->window.width / 2 ? ACTION_PAGE_UP : ACTION_PAGE_DOWN;
    int end = min_int(month_start(*chosen, 1), context->today + 1);
    for (int day = month_start(*chosen, 0); day < end; day++) {
        if (rect_contains(rect_of_day(context, day), x, y)) {
            Action action = day == *chosen ? ACTION_SELECT : ACTION_NONE;
            *chosen = day;
            return action;
        }
    }
    return buttons_action_at(&context->window, &BUTTONS, x, y);
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    int *chosen = screen->data;
    if (event->kind == EVENT_PRESS)
        perform(context, chosen, click(context, chosen, event->x, event->y));
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        perform(context, chosen, event->kind == EVENT_WHEEL_UP ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    else
        perform(context, chosen, action);
    return ACTION_NONE;
}

static void paint_day(const Context *context, int day, bool chosen, Canvas *canvas) {
    const Store *store = session_store(context->session);
    DayResult result =
        calendar_result(store_calendar(store, session_variant(context->session)), day);
    bool begun =
        result <= DAY_LOST && daily_in_progress(store, session_variant(context->session), day);
    Rect rect = rect_of_day(context, day);
    Pen pen = day > context->today ? pen_of(ROLE_OUTLINE, ROLE_FELT)
                                   : pen_of(LOOKS[result].ink, LOOKS[result].paper);
    char number[12];
    snprintf(number, sizeof number, "%2d", date_of_day(day).day);
    canvas_fill(canvas, rect, ' ', pen);
    canvas_write(canvas, rect.x + (rect.width > 4), rect.y, number,
                 pen_styled(pen, day == context->today ? STYLE_BOLD | STYLE_UNDERLINE : 0));
    if (day <= context->today)
        canvas_put(canvas, rect.x + rect.width - 1 - (rect.width > 4), rect.y + rect.height - 1,
                   begun ? '-' : LOOKS[result].sign, pen_styled(pen, STYLE_BOLD));
    for (int y = rect.y; chosen && y < rect.y + rect.height; y++) {
        canvas_put(canvas, rect.x - 1, y, U'▐', table_art_felt_pen());
        canvas_put(canvas, rect.x + rect.width, y, U'▌', table_art_felt_pen());
    }
}

static void paint_month(const Context *context, int chosen, Canvas *canvas) {
    Rect grid = grid_of(context);
    Date date = date_of_day(chosen);
    Pen pen = pen_styled(table_art_felt_pen(), STYLE_BOLD);
    char title[32];
    snprintf(title, sizeof title, "%s %d", MONTHS[date.month - 1], date.year);
    canvas_write_centred(canvas, grid, grid.y - 2, title, pen);
    canvas_put(canvas, grid.x, grid.y - 2, U'◄', pen);
    if (month_start(chosen, 1) <= context->today)
        canvas_put(canvas, grid.x + grid.width - 2, grid.y - 2, U'►', pen);
    for (int i = 0, width = grid.width / WEEK; i < WEEK; i++)
        canvas_write(canvas, grid.x + i * width + (width > 5), grid.y - 1, WEEKDAYS[i],
                     pen_of(ROLE_OUTLINE, ROLE_FELT));
    for (int day = month_start(chosen, 0); day < month_start(chosen, 1); day++)
        paint_day(context, day, day == chosen, canvas);
}

static void footing_paint(Span text, int rows, Pen pen, Canvas *canvas) {
    strip_paint(text, canvas->height - 1, pen, canvas);
    (void)rows;
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    int chosen = *(const int *)screen->data;
    const Store *store = session_store(context->session);
    const Variant *variant = session_variant(context->session);
    Text text = {0};
    int run = calendar_run(store_calendar(store, variant), context->today);
    text_addf(&text, "Run %d", run);
    if (context->window.width >= ROOMY_WIDTH)
        text_addf(&text, "   Best %d", max_int((int)store_stats(store, variant).daily_best, run));
    heading_paint("Daily deals", variant_title(variant).text, text_string(&text), canvas);
    paint_month(context, chosen, canvas);

    text_clear(&text);
    if (context->messages.reply.length > 0)
        text_add(&text, text_string(&context->messages.reply));
    else
        text_addf(&text, TONE_STRONG "%s: %s\n%s",
                  chosen == context->today ? "Today" : date_text(chosen).text,
                  daily_status(store, variant, chosen), LEGEND);
    footing_paint(text_span(&text), ROWS_BELOW - 1, pen_of(ROLE_QUIET, ROLE_PANEL), canvas);
    text_free(&text);
    buttons_paint(&context->window, &BUTTONS, canvas);
}

static const ScreenType CALENDAR_SCREEN = {.input = input, .paint = paint, .hides_cards = true};

void calendar_open(Context *context) {
    const char *refusal = winnable_daily_refusal(session_variant(context->session));
    if (refusal) {
        stack_clear(context);
        messages_refuse(&context->messages, refusal);
        return;
    }
    int *chosen = memory_zeroed(1, sizeof *chosen);
    int day = session_record(context->session)->day;
    *chosen = day && day <= context->today ? day : context->today;
    stack_push(context, &CALENDAR_SCREEN, chosen);
}
