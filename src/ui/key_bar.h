/* The buttons on the bottom row, and on the stuck notice above it. */
#pragma once

#include "ui/ui.h"

void key_bar_paint(const Ui *ui, Canvas *canvas);

/* The first row that the buttons take. */
int key_bar_top(const Ui *ui);

/* The action of the button at a cell, or ACTION_NONE. */
Action key_bar_action_at(const Ui *ui, int x, int y);
