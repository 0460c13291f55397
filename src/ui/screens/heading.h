/* The top row and the closing words of a screen that takes the table's place. */
#pragma once

#include "ui/draw/canvas.h"

/* `status` stands at the right. `detail` follows the title if there is room. */
void heading_paint(const char *title, const char *detail, const char *status, Canvas *canvas);

/* Wraps the text within as many rows above the buttons, as near to them as it can. */
void footing_paint(Span text, int rows, Pen pen, Canvas *canvas);
