#include "ui/key_bar.h"

#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/screens.h"

#include <stdio.h>

enum { BUTTON_GAP = 2, MAX_BUTTONS = 16 };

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
    return ui->stuck && stack_top_is(ui, &TABLE_SCREEN) && ui->message.length == 0;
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

Action key_bar_action_at(const Ui *ui, int x, int y) {
    ButtonRow row = y == ui->height - 1 ? key_bar(ui) : stuck_row(ui);
    for (const Button *button = row.items; button < row.items + row.count; button++)
        if (y == button->rect.y && x >= button->rect.x - 1 &&
            x <= button->rect.x + button->rect.width)
            return button->action;
    return ACTION_NONE;
}

int key_bar_top(const Ui *ui) {
    return ui->height - 1 - shows_stuck(ui);
}

void key_bar_paint(const Ui *ui, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL), loud = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
    ButtonRow row = key_bar(ui);
    canvas_fill(canvas, (Rect){0, ui->height - 1, ui->width, 1}, ' ', pen);
    paint_buttons(&row, pen, canvas);
    if (shows_stuck(ui)) {
        row = stuck_row(ui);
        canvas_fill(canvas, (Rect){0, ui->height - 2, ui->width, 1}, ' ', loud);
        canvas_write(canvas, 1, ui->height - 2, stuck_words(ui), loud);
        paint_buttons(&row, loud, canvas);
    }
}
