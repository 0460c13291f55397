#include "ui/buttons.h"

#include "app/tone.h"

#include <stdio.h>

enum { GAP = 2 };

typedef struct {
    char text[48];
    int x, width; /* of width 0 if it does not show */
} Placed;

static void arrange(const Ui *ui, const Buttons *buttons, Placed placed[MAX_BUTTONS]) {
    int room = ui->width + 1;
    for (int rank = 0; rank < MAX_BUTTONS; rank++) {
        for (int i = 0; i < MAX_BUTTONS && buttons->items[i].action != ACTION_NONE; i++) {
            const Button *button = &buttons->items[i];
            if (button->rank != rank)
                continue;
            KeyName key = ui_key(ui, button->action);
            snprintf(placed[i].text, sizeof placed[i].text, TONE_KEY "%s" TONE_PLAIN "%s%s",
                     key.text, *key.text ? " " : "",
                     button->label ? button->label : ACTIONS[button->action].label);
            int width = canvas_measure(span_of(placed[i].text));
            placed[i].width = width + GAP <= room ? width : 0;
            room -= placed[i].width ? width + GAP : 0;
        }
    }
    for (int i = 0, x = 1; i < MAX_BUTTONS; i++) {
        placed[i].x = x;
        x += placed[i].width ? placed[i].width + GAP : 0;
    }
}

void buttons_paint(const Ui *ui, const Buttons *buttons, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Placed placed[MAX_BUTTONS] = {0};
    arrange(ui, buttons, placed);
    canvas_fill(canvas, (Rect){0, ui->height - 1, ui->width, 1}, ' ', pen);
    for (int i = 0; i < MAX_BUTTONS; i++)
        if (placed[i].width > 0)
            canvas_write(canvas, placed[i].x, ui->height - 1, placed[i].text, pen);
}

Action buttons_action_at(const Ui *ui, const Buttons *buttons, int x, int y) {
    Placed placed[MAX_BUTTONS] = {0};
    arrange(ui, buttons, placed);
    for (int i = 0; i < MAX_BUTTONS; i++)
        if (placed[i].width > 0 &&
            rect_contains((Rect){placed[i].x - 1, ui->height - 1, placed[i].width + GAP, 1}, x, y))
            return buttons->items[i].action;
    return ACTION_NONE;
}
