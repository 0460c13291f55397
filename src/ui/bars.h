/* The rows round the table: the header, the key bar, and the messages above that. */
#pragma once

#include "ui/ui.h"

/* `view` is the position on show, which during motion is not yet the game's. */
void bars_paint(const Ui *ui, const View *view, Canvas *canvas);

void bars_paint_messages(const Ui *ui, Canvas *canvas);

/* The action of the button at a cell, or ACTION_NONE. */
Action bars_action_at(const Ui *ui, int x, int y);
