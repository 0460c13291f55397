/* A month of daily deals, laid out as cards: face down until the day's deal is won. */
#include "app/daily.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "solver/winnable.h"
#include "ui/appearance.h"
#include "ui/buttons.h"
#include "ui/messages.h"
#include "ui/screens/heading.h"
#include "ui/screens/screens.h"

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
static Rect grid_of(const Ui *ui) {
    int room = ui->height - ROWS_ABOVE - ROWS_BELOW;
    int height = WEEKS * min_int(room / WEEKS, TALLEST_DAY);
    int width = WEEK * min_int((ui->width - 2) / WEEK, WIDEST_DAY);
    return (Rect){(ui->width - width + 1) / 2, ROWS_ABOVE + (room - height + 1) / 2, width, height};
}

static int month_start(int day, int months_on) {
    Date date = date_of_day(day);
    return date_to_day(date.year, date.month + months_on, 1);
}

static Rect rect_of_day(const Ui *ui, int day) {
    Rect grid = grid_of(ui);
    int first = month_start(day, 0), place = date_of_day(first).weekday + day - first;
    int width = grid.width / WEEK, height = grid.height / WEEKS;
    return (Rect){grid.x + place % WEEK * width, grid.y + place / WEEK * height, width - 1,
                  height - 1};
}

static void play(Ui *ui, int day) {
    Record game = {0};
    Error error;
    if (!daily_game(ui_variant(ui), day, ui->today, &game, &error)) {
        ui_say(ui, error.message);
        return;
    }
    stack_clear(ui);
    give_up_offer(ui, &game);
}

/* The same day of the month before or after, or that month's last. */
static int a_month_from(int day, int step) {
    return min_int(month_start(day, step) + date_of_day(day).day, month_start(day, step + 1)) - 1;
}

static void perform(Ui *ui, int *chosen, Action action) {
    int step = action_step(action), day = *chosen;
    if (action == ACTION_UP || action == ACTION_DOWN)
        day += step * WEEK;
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        day = a_month_from(day, step);
    else if (action_navigates(action))
        day += step;
    *chosen = clamp_int(day, FIRST_DAY, ui->today);
    if (action == ACTION_SELECT)
        play(ui, *chosen);
    else if (action == ACTION_CANCEL || action == ACTION_CALENDAR)
        stack_pop(ui);
}

/* A first click chooses a day, and a second plays it. */
static Action click(const Ui *ui, int *chosen, int x, int y) {
    if (y == grid_of(ui).y - 2)
        return x < ui->width / 2 ? ACTION_PAGE_UP : ACTION_PAGE_DOWN;
    int end = min_int(month_start(*chosen, 1), ui->today + 1);
    for (int day = month_start(*chosen, 0); day < end; day++) {
        if (rect_contains(rect_of_day(ui, day), x, y)) {
            Action action = day == *chosen ? ACTION_SELECT : ACTION_NONE;
            *chosen = day;
            return action;
        }
    }
    return buttons_action_at(ui, &BUTTONS, x, y);
}

static void input(Ui *ui, Screen *screen, const Event *event) {
    int *chosen = screen->data;
    if (event->kind == EVENT_PRESS)
        perform(ui, chosen, click(ui, chosen, event->x, event->y));
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        perform(ui, chosen, event->kind == EVENT_WHEEL_UP ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    else
        perform(ui, chosen, ui_action(ui, event));
}

static void paint_day(const Ui *ui, int day, bool chosen, Canvas *canvas) {
    const Store *store = &ui->session->store;
    DayResult result = calendar_result(store_calendar(store, ui_variant(ui)), day);
    bool begun = result <= DAY_LOST && daily_in_progress(store, ui_variant(ui), day);
    Rect rect = rect_of_day(ui, day);
    Pen pen = day > ui->today ? pen_of(ROLE_OUTLINE, ROLE_FELT)
                              : pen_of(LOOKS[result].ink, LOOKS[result].paper);
    char number[12];
    snprintf(number, sizeof number, "%2d", date_of_day(day).day);
    canvas_fill(canvas, rect, ' ', pen);
    canvas_write(canvas, rect.x + (rect.width > 4), rect.y, number,
                 pen_styled(pen, day == ui->today ? STYLE_BOLD | STYLE_UNDERLINE : 0));
    if (day <= ui->today)
        canvas_put(canvas, rect.x + rect.width - 1 - (rect.width > 4), rect.y + rect.height - 1,
                   begun ? '-' : LOOKS[result].sign, pen_styled(pen, STYLE_BOLD));
    for (int y = rect.y; chosen && y < rect.y + rect.height; y++) {
        canvas_put(canvas, rect.x - 1, y, U'▐', scene_felt_pen());
        canvas_put(canvas, rect.x + rect.width, y, U'▌', scene_felt_pen());
    }
}

static void paint_month(const Ui *ui, int chosen, Canvas *canvas) {
    Rect grid = grid_of(ui);
    Date date = date_of_day(chosen);
    Pen pen = pen_styled(scene_felt_pen(), STYLE_BOLD);
    char title[32];
    snprintf(title, sizeof title, "%s %d", MONTHS[date.month - 1], date.year);
    canvas_write_centred(canvas, grid, grid.y - 2, title, pen);
    canvas_put(canvas, grid.x, grid.y - 2, U'◄', pen);
    if (month_start(chosen, 1) <= ui->today)
        canvas_put(canvas, grid.x + grid.width - 2, grid.y - 2, U'►', pen);
    for (int i = 0, width = grid.width / WEEK; i < WEEK; i++)
        canvas_write(canvas, grid.x + i * width + (width > 5), grid.y - 1, WEEKDAYS[i],
                     pen_of(ROLE_OUTLINE, ROLE_FELT));
    for (int day = month_start(chosen, 0); day < month_start(chosen, 1); day++)
        paint_day(ui, day, day == chosen, canvas);
}

static void paint(const Ui *ui, const Screen *screen, Canvas *canvas) {
    int chosen = *(const int *)screen->data;
    const Store *store = &ui->session->store;
    const Variant *variant = ui_variant(ui);
    Text text = {0};
    int run = calendar_run(store_calendar(store, variant), ui->today);
    text_addf(&text, "Run %d", run);
    if (ui->width >= ROOMY_WIDTH)
        text_addf(&text, "   Best %d", max_int((int)store_stats(store, variant).daily_best, run));
    heading_paint("Daily deals", variant_title(variant).text, text_string(&text), canvas);
    paint_month(ui, chosen, canvas);

    text_clear(&text);
    if (ui->message.length > 0)
        text_add(&text, text_string(&ui->message));
    else
        text_addf(&text, TONE_STRONG "%s: %s\n%s",
                  chosen == ui->today ? "Today" : date_text(chosen).text,
                  daily_status(store, variant, chosen), LEGEND);
    footing_paint(text_span(&text), ROWS_BELOW - 1, pen_of(ROLE_QUIET, ROLE_PANEL), canvas);
    text_free(&text);
    buttons_paint(ui, &BUTTONS, canvas);
}

static void close_calendar(Screen *screen) {
    free(screen->data);
}

static const ScreenType CALENDAR_SCREEN = {
    .input = input, .paint = paint, .close = close_calendar, .hides_cards = true};

void calendar_open(Ui *ui) {
    const char *refusal = winnable_daily_refusal(ui_variant(ui));
    if (refusal) {
        stack_clear(ui);
        ui_say(ui, refusal);
        return;
    }
    int *chosen = memory_zeroed(1, sizeof *chosen);
    int day = ui->session->game.record.day;
    *chosen = day && day <= ui->today ? day : ui->today;
    stack_push(ui, &CALENDAR_SCREEN, chosen);
}
