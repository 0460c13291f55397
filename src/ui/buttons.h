/* A row of buttons, each a key and a word, of which as many show as there is room for. */
#pragma once

#include "ui/ui.h"

enum { MAX_BUTTONS = 16 };

typedef struct {
    Action action;
    const char *label; /* NULL for the action's own */
    int rank;          /* where room is short, the lowest ranks get it; below MAX_BUTTONS */
} Button;

typedef struct {
    Button items[MAX_BUTTONS]; /* from left to right, up to one with no action */
} Buttons;

/* Paints the screen's bottom row. */
void buttons_paint(const Ui *ui, const Buttons *buttons, Canvas *canvas);

/* The action of the button at a cell, or ACTION_NONE. */
Action buttons_action_at(const Ui *ui, const Buttons *buttons, int x, int y);
