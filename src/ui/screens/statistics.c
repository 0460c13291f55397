#include "ui/screens/statistics.h"

#include "app/history_report.h"
#include "app/phrases.h"
#include "app/report.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dealing.h"
#include "ui/screens/dialog.h"
#include "ui/screens/review.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void build_statistics(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    int width = panel_content_width(REPORT_TABLE_WIDTH, context->window.width);
    bool after_win = session_is_won(context->session);
    VariantSpec filter = {.rules = after_win && width < REPORT_TABLE_WIDTH
                                       ? session_variant(context->session)->rules
                                       : NULL};
    report_text(session_store(context->session), &filter, context->today, width, &panel->body);
    panel_begin(panel, "Statistics",
                width == REPORT_TABLE_WIDTH &&
                        canvas_measure(text_span(&panel->body)) > REPORT_TABLE_WIDTH
                    ? REPORT_TABLE_WIDTH
                    : DIALOG_NARROW);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType STATISTICS_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build_statistics};

void statistics_open(Context *context) {
    stack_push(context, &STATISTICS_SCREEN, NULL);
}

enum {
    FIRST_ROW = 2,
    WHEEL_ROWS = 3,
    WIDE = 76,
    WIDEST_TITLE = 34,
};

typedef struct {
    History history;
    int chosen, scroll; /* in rows, from the newest */
} Browser;

static const Buttons BUTTONS = {
    {{ACTION_SELECT, "Review", 1}, {ACTION_RESTART, "Deal again", 2}, {ACTION_CANCEL, "Close", 0}}};

static const char *const RESULTS[] = {
    [OUTCOME_LOST] = "Lost", [OUTCOME_WON] = "Won", [OUTCOME_HELPED] = "Helped"};

/* For the sentence on the chosen game. */
static int footing_rows(const Context *context) {
    return context->window.width >= WIDE ? 2 : 3;
}

static int rows_of(const Context *context) {
    return context->window.height - FIRST_ROW - footing_rows(context) - 1;
}

static const HistoryEntry *entry_in_row(const Browser *browser, int row) {
    return &browser->history.entries[browser->history.count - 1 - row];
}

/* The chosen row is always in sight, whatever the size. */
static int scroll_of(const Context *context, const Browser *browser) {
    int scroll = min_int(browser->scroll, browser->history.count - rows_of(context));
    return clamp_int(scroll, max_int(browser->chosen - rows_of(context) + 1, 0), browser->chosen);
}

static void choose(const Context *context, Browser *browser, int row) {
    browser->chosen = clamp_int(row, 0, browser->history.count - 1);
    browser->scroll = scroll_of(context, browser);
}

static void open_chosen(Context *context, const Browser *browser, Action action) {
    Record game = {0};
    Error error;
    if (!history_game(&browser->history, entry_in_row(browser, browser->chosen), &game, &error)) {
        messages_refuse(&context->messages, error.message);
    } else if (action == ACTION_SELECT) {
        review_open_game(context, &game);
    } else {
        stack_clear(context);
        Record again = record_dealt_again(&game);
        dealing_offer(context, &again);
    }
    record_free(&game);
}

static void perform(Context *context, Browser *browser, Action action) {
    int step = action_step(action);
    if (action == ACTION_CANCEL || action == ACTION_HISTORY)
        stack_pop(context);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        choose(context, browser, step * browser->history.count);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        choose(context, browser, browser->chosen + step * rows_of(context));
    else if (action_navigates(action))
        choose(context, browser, browser->chosen + step);
    else if (browser->history.count > 0 && action == ACTION_RESTART)
        open_chosen(context, browser, ACTION_RESTART);
    else if (browser->history.count > 0 && (action == ACTION_SELECT || action == ACTION_REVIEW))
        open_chosen(context, browser, ACTION_SELECT);
}

static void click(Context *context, Browser *browser, int x, int y) {
    int line = y - FIRST_ROW, row = scroll_of(context, browser) + line;
    if (line < 0 || line >= rows_of(context) || row >= browser->history.count)
        perform(context, browser, buttons_action_at(&context->window, &BUTTONS, x, y));
    else if (row == browser->chosen)
        perform(context, browser, ACTION_SELECT);
    else
        choose(context, browser, row);
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Browser *browser = screen->data;
    if (event->kind == EVENT_PRESS) {
        click(context, browser, event->x, event->y);
    } else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        int rows = event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        browser->scroll += rows;
        choose(context, browser, browser->chosen + rows);
    } else {
        perform(context, browser, action);
    }
    return ACTION_NONE;
}

typedef struct {
    const char *finished, *title, *tone, *result, *moves, *time, *score;
} Columns;

/* A narrow screen keeps the day, the game and the result. */
static void paint_columns(const Columns *columns, bool chosen, int y, Pen pen, Canvas *canvas) {
    Text text = {0};
    text_add(&text, chosen ? ">" : " ");
    int wide_title = min_int(canvas->width - 51, WIDEST_TITLE), title = canvas->width - 21;
    if (canvas->width >= WIDE)
        text_addf(&text, " %-16s  %-*.*s %s%-6s%s %6s %7s %6s", columns->finished, wide_title,
                  wide_title, columns->title, columns->tone, columns->result,
                  *columns->tone ? TONE_PLAIN : "", columns->moves, columns->time, columns->score);
    else
        text_addf(&text, " %-10.10s %-*.*s %s%s", columns->finished, title, title, columns->title,
                  columns->tone, columns->result);
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', pen);
    canvas_write(canvas, 0, y, text_string(&text), pen);
    text_free(&text);
}

static void paint_entry(const HistoryEntry *entry, bool chosen, int y, Canvas *canvas) {
    const Result *result = &entry->result;
    char moves[24], score[24] = "";
    snprintf(moves, sizeof moves, "%" PRId64, result->moves);
    if (entry->variant->rules->scored)
        snprintf(score, sizeof score, "%" PRId64, result->score);
    DateText finished = date_local_text(result->finished);
    VariantTitle title = variant_title(entry->variant);
    Phrase time = phrase_time(result->seconds);
    const char *tone = !chosen && result->outcome == OUTCOME_WON ? TONE_GOOD : "";
    paint_columns(&(Columns){finished.text, title.text, tone, RESULTS[result->outcome], moves,
                             time.text, score},
                  chosen, y,
                  chosen ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_TEXT, ROLE_PANEL),
                  canvas);
}

static void footing_paint(Span text, int rows, Pen pen, Canvas *canvas) {
    strip_paint(text, canvas->height - 1, pen, canvas);
    (void)rows;
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Browser *browser = screen->data;
    const History *history = &browser->history;
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL);
    Rect all = {0, 0, context->window.width, context->window.height};
    canvas_fill(canvas, all, ' ', quiet);
    Text text = {0};
    if (history->damaged > 0)
        text_addf(&text, TONE_BAD "%d unreadable" TONE_PLAIN "   ", history->damaged);
    text_add(&text, phrase_count(history->count, "game").text);
    heading_paint("History", "", text_string(&text), canvas);

    if (history->count == 0) {
        canvas_write_centred(canvas, all, context->window.height / 2 - 1,
                             "Each game that you win or give up", quiet);
        canvas_write_centred(canvas, all, context->window.height / 2, "will be kept here.", quiet);
    } else {
        paint_columns(&(Columns){"Finished", "Game", "", "Result", "Moves", "Time", "Score"}, false,
                      FIRST_ROW - 1, pen_styled(quiet, STYLE_UNDERLINE), canvas);
    }
    int scroll = scroll_of(context, browser);
    for (int row = scroll; row < min_int(scroll + rows_of(context), history->count); row++)
        paint_entry(entry_in_row(browser, row), row == browser->chosen, FIRST_ROW + row - scroll,
                    canvas);

    text_clear(&text);
    text_add(&text, text_string(&context->messages.reply));
    if (text.length == 0 && history->count > 0)
        history_report_entry(entry_in_row(browser, browser->chosen), &text);
    footing_paint(text_span(&text), footing_rows(context), quiet, canvas);
    text_free(&text);
    buttons_paint(&context->window, history->count ? &BUTTONS : &(Buttons){{BUTTONS.items[2]}},
                  canvas);
}

static void close_browser(Context *context, Screen *screen) {
    (void)context;
    Browser *browser = screen->data;
    history_free(&browser->history);
}

static const ScreenType HISTORY_SCREEN = {
    .input = input, .paint = paint, .close = close_browser, .hides_cards = true};

void history_open(Context *context) {
    Browser *browser = memory_zeroed(1, sizeof *browser);
    Error error;
    if (!store_read_history(session_store(context->session), &browser->history, &error))
        messages_refuse(&context->messages, error.message);
    stack_push(context, &HISTORY_SCREEN, browser);
}
