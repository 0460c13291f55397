/* The counted games, newest first, to review or to deal again. */
#include "app/history_report.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/buttons.h"
#include "ui/messages.h"
#include "ui/screens/heading.h"
#include "ui/screens/screens.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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
static int footing_rows(const Ui *ui) {
    return ui->width >= WIDE ? 2 : 3;
}

static int rows_of(const Ui *ui) {
    return ui->height - FIRST_ROW - footing_rows(ui) - 1;
}

static const HistoryEntry *entry_in_row(const Browser *browser, int row) {
    return &browser->history.entries[browser->history.count - 1 - row];
}

/* The chosen row is always in sight, whatever the size. */
static int scroll_of(const Ui *ui, const Browser *browser) {
    int scroll = min_int(browser->scroll, browser->history.count - rows_of(ui));
    return clamp_int(scroll, max_int(browser->chosen - rows_of(ui) + 1, 0), browser->chosen);
}

static void choose(const Ui *ui, Browser *browser, int row) {
    browser->chosen = clamp_int(row, 0, browser->history.count - 1);
    browser->scroll = scroll_of(ui, browser);
}

static void open_chosen(Ui *ui, const Browser *browser, Action action) {
    Record game = {0};
    Error error;
    if (!history_game(&browser->history, entry_in_row(browser, browser->chosen), &game, &error)) {
        ui_say(ui, error.message);
    } else if (action == ACTION_SELECT) {
        review_open_game(ui, &game);
    } else {
        stack_clear(ui);
        Record again = record_dealt_again(&game);
        give_up_offer(ui, &again);
    }
    record_free(&game);
}

static void perform(Ui *ui, Browser *browser, Action action) {
    int step = action_step(action);
    if (action == ACTION_CANCEL || action == ACTION_HISTORY)
        stack_pop(ui);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        choose(ui, browser, step * browser->history.count);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        choose(ui, browser, browser->chosen + step * rows_of(ui));
    else if (action_navigates(action))
        choose(ui, browser, browser->chosen + step);
    else if (browser->history.count > 0 && action == ACTION_RESTART)
        open_chosen(ui, browser, ACTION_RESTART);
    else if (browser->history.count > 0 && (action == ACTION_SELECT || action == ACTION_REVIEW))
        open_chosen(ui, browser, ACTION_SELECT);
}

static void click(Ui *ui, Browser *browser, int x, int y) {
    int line = y - FIRST_ROW, row = scroll_of(ui, browser) + line;
    if (line < 0 || line >= rows_of(ui) || row >= browser->history.count)
        perform(ui, browser, buttons_action_at(ui, &BUTTONS, x, y));
    else if (row == browser->chosen)
        perform(ui, browser, ACTION_SELECT);
    else
        choose(ui, browser, row);
}

static void input(Ui *ui, Screen *screen, const Event *event) {
    Browser *browser = screen->data;
    if (event->kind == EVENT_PRESS) {
        click(ui, browser, event->x, event->y);
    } else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        int rows = event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        browser->scroll += rows;
        choose(ui, browser, browser->chosen + rows);
    } else {
        perform(ui, browser, ui_action(ui, event));
    }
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

static void paint(const Ui *ui, const Screen *screen, Canvas *canvas) {
    const Browser *browser = screen->data;
    const History *history = &browser->history;
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL);
    Rect all = {0, 0, ui->width, ui->height};
    canvas_fill(canvas, all, ' ', quiet);
    Text text = {0};
    if (history->damaged > 0)
        text_addf(&text, TONE_BAD "%d unreadable" TONE_PLAIN "   ", history->damaged);
    text_add(&text, phrase_count(history->count, "game").text);
    heading_paint("History", "", text_string(&text), canvas);

    if (history->count == 0) {
        canvas_write_centred(canvas, all, ui->height / 2 - 1, "Each game that you win or give up",
                             quiet);
        canvas_write_centred(canvas, all, ui->height / 2, "will be kept here.", quiet);
    } else {
        paint_columns(&(Columns){"Finished", "Game", "", "Result", "Moves", "Time", "Score"}, false,
                      FIRST_ROW - 1, pen_styled(quiet, STYLE_UNDERLINE), canvas);
    }
    int scroll = scroll_of(ui, browser);
    for (int row = scroll; row < min_int(scroll + rows_of(ui), history->count); row++)
        paint_entry(entry_in_row(browser, row), row == browser->chosen, FIRST_ROW + row - scroll,
                    canvas);

    text_clear(&text);
    text_add(&text, text_string(&ui->message));
    if (text.length == 0 && history->count > 0)
        history_report_entry(entry_in_row(browser, browser->chosen), &text);
    footing_paint(text_span(&text), footing_rows(ui), quiet, canvas);
    text_free(&text);
    buttons_paint(ui, history->count ? &BUTTONS : &(Buttons){{BUTTONS.items[2]}}, canvas);
}

static void close_browser(Screen *screen) {
    Browser *browser = screen->data;
    history_free(&browser->history);
    free(browser);
}

static const ScreenType HISTORY_SCREEN = {
    .input = input, .paint = paint, .close = close_browser, .hides_cards = true};

void history_open(Ui *ui) {
    Browser *browser = memory_zeroed(1, sizeof *browser);
    Error error;
    if (!store_read_history(&ui->session->store, &browser->history, &error))
        ui_say(ui, error.message);
    stack_push(ui, &HISTORY_SCREEN, browser);
}
