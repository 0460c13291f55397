#include "ui/bars.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/common.h"

#include <stdio.h>

enum { BUTTON_GAP = 2, MAX_BUTTONS = 16, ROOMY_WIDTH = 64 };

typedef struct {
    Action action;
    char text[32];
    Rect rect;
} Button;

typedef struct {
    Button items[MAX_BUTTONS];
    int count;
} ButtonRow;

/* In the order shown. When room is short, the highest `rank` goes first. */
static const struct {
    Action action;
    int rank;
} KEY_BAR[] = {
    {ACTION_SELECT, 5}, {ACTION_DRAW, 6}, {ACTION_FOUNDATION, 7}, {ACTION_MOVE, 11},
    {ACTION_AUTO, 12},  {ACTION_UNDO, 1}, {ACTION_REDO, 10},      {ACTION_HINT, 2},
    {ACTION_SOLVE, 9},  {ACTION_NEW, 3},  {ACTION_PAUSE, 13},     {ACTION_HELP, 4},
    {ACTION_QUIT, 8},   {ACTION_MENU, 0},
};

static int add_button(const Ui *ui, ButtonRow *row, Action action, int x, int y) {
    Button *button = &row->items[row->count++];
    KeyName key = ui_key(ui, action);
    const char *label = ACTIONS[action].label;
    button->action = action;
    snprintf(button->text, sizeof button->text, TONE_KEY "%s" TONE_PLAIN "%s%s", key.text,
             *key.text ? " " : "", label);
    button->rect = (Rect){x, y, canvas_measure(span_of(button->text)), 1};
    return x + button->rect.width + BUTTON_GAP;
}

static ButtonRow key_bar(const Ui *ui) {
    ButtonRow all = {.count = 0};
    int widths[COUNT_OF(KEY_BAR)]; /* by rank */
    for (int i = 0; i < COUNT_OF(KEY_BAR); i++) {
        int width = add_button(ui, &all, KEY_BAR[i].action, 0, ui->height - 1);
        widths[KEY_BAR[i].rank] = action_applies(KEY_BAR[i].action, ui_rules(ui)) ? width : 0;
    }
    int ranks = 1;
    for (int used = widths[0]; ranks < COUNT_OF(KEY_BAR) && (used += widths[ranks]) <= ui->width;)
        ranks++;

    ButtonRow row = {.count = 0};
    for (int i = 0, x = 1; i < COUNT_OF(KEY_BAR); i++) {
        if (KEY_BAR[i].rank >= ranks || widths[KEY_BAR[i].rank] == 0)
            continue;
        all.items[i].rect.x = x;
        x += widths[KEY_BAR[i].rank];
        row.items[row.count++] = all.items[i];
    }
    return row;
}

static bool shows_stuck(const Ui *ui) {
    return ui->stuck && ui->dialog == DIALOG_NONE && ui->message.length == 0;
}

static const char *stuck_words(const Ui *ui) {
    return ui->width >= ROOMY_WIDTH ? "Stuck: no move leads anywhere." : "Stuck.";
}

/* The notice is a row with buttons, not a dialog: it comes unasked, and must not catch a key. */
static ButtonRow stuck_row(const Ui *ui) {
    static const Action WAYS_OUT[] = {ACTION_UNDO, ACTION_RESTART, ACTION_NEW};
    ButtonRow row = {.count = 0};
    int x = 1 + canvas_measure(span_of(stuck_words(ui))) + BUTTON_GAP;
    for (int i = 0; shows_stuck(ui) && i < COUNT_OF(WAYS_OUT); i++)
        x = add_button(ui, &row, WAYS_OUT[i], x, ui->height - 2);
    return row;
}

static void paint_buttons(const ButtonRow *row, Pen pen, Canvas *canvas) {
    for (const Button *button = row->items; button < row->items + row->count; button++)
        canvas_write(canvas, button->rect.x, button->rect.y, button->text, pen);
}

Action bars_action_at(const Ui *ui, int x, int y) {
    ButtonRow row = y == ui->height - 1 ? key_bar(ui) : stuck_row(ui);
    for (const Button *button = row.items; button < row.items + row.count; button++)
        if (y == button->rect.y && x >= button->rect.x - 1 &&
            x <= button->rect.x + button->rect.width)
            return button->action;
    return ACTION_NONE;
}

static void compose_status(const Ui *ui, const View *view, Text *out) {
    bool roomy = ui->width >= ROOMY_WIDTH;
    const char *gap = roomy ? "   " : "  ";
    if (ui_variant(ui)->passes > 1)
        text_addf(out, "%s%d/%d%s", roomy ? "Pass " : "", view->board.recycles + 1,
                  ui_variant(ui)->passes, gap);
    if (ui_rules(ui)->scored)
        text_addf(out, "%s%d%s%s", roomy ? "Score " : "", view->board.score, roomy ? "" : " pts",
                  gap);
    text_addf(out, "%s%d%s", roomy ? "Moves " : "", view->board.moves, roomy ? "" : " mv");
    if (settings_on(&ui->session->settings, SWITCH_CLOCK))
        text_addf(out, "%s%s", gap, phrase_time(ui->session->game.record.elapsed_ms / 1000).text);
}

static void paint_header(const Ui *ui, const View *view, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text status = {0};
    compose_status(ui, view, &status);
    int status_x = ui->width - 1 - canvas_measure(text_span(&status));
    canvas_fill(canvas, (Rect){0, 0, ui->width, 1}, ' ', pen);
    int x = canvas_write(canvas, 1, 0, ui_rules(ui)->title,
                         pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    Phrase deal = phrase_deal(&ui->session->game.record);
    const char *details[] = {ui_variant(ui)->detail, deal.text};
    for (int i = 0; i < COUNT_OF(details); i++)
        if (*details[i] && x + 1 + i + canvas_measure(span_of(details[i])) < status_x - 1)
            x = canvas_write(canvas, x + 1 + i, 0, details[i], pen_of(ROLE_QUIET, ROLE_PANEL));
    canvas_write(canvas, status_x, 0, text_string(&status), pen);
    text_free(&status);
}

void bars_paint(const Ui *ui, const View *view, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    ButtonRow row = key_bar(ui);
    paint_header(ui, view, canvas);
    canvas_fill(canvas, (Rect){0, ui->height - 1, ui->width, 1}, ' ', pen);
    paint_buttons(&row, pen, canvas);
}

/* Paints wrapped text that ends just above row `below`, and returns its first row. */
static int paint_strip(Span text, int below, Pen pen, Canvas *canvas) {
    int top = below;
    Span line;
    for (Span rest = text; top > 1 && canvas_wrap(&rest, canvas->width - 2, &line);)
        top--;
    for (int y = top; y < below && canvas_wrap(&text, canvas->width - 2, &line); y++) {
        canvas_fill(canvas,
                    (Rect){0, y, below - top > 1 ? canvas->width : canvas_measure(line) + 2, 1},
                    ' ', pen);
        canvas_write_span(canvas, 1, y, line, pen);
    }
    return top;
}

/* A second line would cover the end of a long column, and the marks show the move anyway. */
static void compose_hint(const Ui *ui, const Hint *hint, Text *out) {
    View view = session_view(ui->session);
    text_add(out, "Hint: ");
    phrase_move(ui_variant(ui), &view, hint->move, CARDS_AS_SYMBOLS, out);
    text_addf(out, " (%s).", hint->why);
    if (canvas_measure(text_span(out)) > ui->width - 2) {
        text_clear(out);
        text_addf(out, "Hint: %s.", hint->why);
    }
}

static void compose_message(const Ui *ui, Text *out) {
    const Hint *hint = coach_hint(&ui->coach);
    if (ui->message.length > 0) {
        text_add(out, text_string(&ui->message));
    } else if (ui->animation.running) {
        text_add(out, "You won! Any key skips this.");
    } else if (hint) {
        compose_hint(ui, hint, out);
    } else if (coach_busy_with(&ui->coach) == QUESTION_SOLVE) {
        text_add(out, "Looking for a way to win...");
    }
}

void bars_paint_messages(const Ui *ui, Canvas *canvas) {
    Pen loud = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
    int below = ui->height - 1;
    if (shows_stuck(ui)) {
        ButtonRow row = stuck_row(ui);
        canvas_fill(canvas, (Rect){0, --below, ui->width, 1}, ' ', loud);
        canvas_write(canvas, 1, below, stuck_words(ui), loud);
        paint_buttons(&row, loud, canvas);
    }
    Text message = {0};
    compose_message(ui, &message);
    below = paint_strip(text_span(&message), below, pen_of(ROLE_STRONG, ROLE_PANEL), canvas);
    paint_strip(text_span(&ui->notice), below, loud, canvas);
    text_free(&message);
}
