/* The rows that frame a screen: a heading at the top, and at the bottom the key bar, whose buttons
 * are each a key and a word. */
#pragma once

#include "ui/window.h"

enum { MAX_BUTTONS = 16 };

typedef struct {
    Action action;
    const char *label; /* marked with N_; NULL for the action's own */
    int rank;          /* where room is short, the lowest ranks get it; below MAX_BUTTONS */
} Button;

typedef struct {
    Button items[MAX_BUTTONS]; /* from left to right, up to one with no action */
} Buttons;

/* Paints as many as there is room for, on the bottom row. */
void buttons_paint(const Window *window, const Buttons *buttons, Canvas *canvas);

/* The action of the button at a cell, or ACTION_NONE. */
Action buttons_action_at(const Window *window, const Buttons *buttons, int x, int y);

/* `status` stands at the right and `detail` follows the title, each if there is room. */
void heading_paint(const char *title, const char *detail, const char *status, Canvas *canvas);
