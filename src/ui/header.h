/* The top row: the game, the deal and the figures. */
#pragma once

#include "ui/ui.h"

/* `view` is the position on show, which during motion is not yet the game's. */
void header_paint(const Ui *ui, const View *view, Canvas *canvas);
