#include "ui/bars.h"

#include "base/language.h"
#include "base/tone.h"

enum { GAP = 2 };

static Phrase compose(const Window *window, const Button *button) {
    KeyName key = window_key(window, button->action);
    return phrase_of(TONE_KEY "%s" TONE_PLAIN "%s%s", key.text, *key.text ? " " : "",
                     _(button->label ? button->label : ACTIONS[button->action].label));
}

/* A button that there is no room for gets no width. */
static void arrange(const Window *window, const Buttons *buttons, Rect rects[MAX_BUTTONS]) {
    int room = window->width + 1;
    for (int rank = 0; rank < MAX_BUTTONS; rank++) {
        for (int i = 0; i < MAX_BUTTONS && buttons->items[i].action != ACTION_NONE; i++) {
            if (buttons->items[i].rank != rank)
                continue;
            int width = utf8_cells(span_of(compose(window, &buttons->items[i]).text)) + GAP;
            rects[i].width = width <= room ? width : 0;
            room -= rects[i].width;
        }
    }
    for (int i = 0, x = 0; i < MAX_BUTTONS; x += rects[i++].width)
        rects[i] = (Rect){x, window->height - 1, rects[i].width, 1};
}

void buttons_paint(const Window *window, const Buttons *buttons, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Rect rects[MAX_BUTTONS] = {0};
    arrange(window, buttons, rects);
    canvas_fill(canvas, (Rect){0, window->height - 1, window->width, 1}, ' ', pen);
    for (int i = 0; i < MAX_BUTTONS; i++)
        if (rects[i].width > 0)
            canvas_write(canvas, rects[i].x + 1, rects[i].y,
                         compose(window, &buttons->items[i]).text, pen);
}

Action buttons_action_at(const Window *window, const Buttons *buttons, int x, int y) {
    Rect rects[MAX_BUTTONS] = {0};
    arrange(window, buttons, rects);
    for (int i = 0; i < MAX_BUTTONS; i++)
        if (rect_contains(rects[i], x, y))
            return buttons->items[i].action;
    return ACTION_NONE;
}

void heading_paint(const char *title, const char *detail, const char *status, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    int status_x = canvas->width - 1 - utf8_cells(span_of(status));
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', pen);
    int x = canvas_write(canvas, 1, 0, title, pen_bold(ROLE_STRONG, ROLE_PANEL));
    if (*detail && x + 3 + utf8_cells(span_of(detail)) < status_x - 1) {
        canvas_put(canvas, x + 1, 0, U'│', pen_of(ROLE_QUIET, ROLE_PANEL));
        canvas_write(canvas, x + 3, 0, detail, pen_of(ROLE_QUIET, ROLE_PANEL));
    }
    if (x < status_x)
        canvas_write(canvas, status_x, 0, status, pen);
}
