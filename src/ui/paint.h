/* The whole screen, as a function of the Ui. Nothing carries over from the frame before. */
#pragma once

#include "ui/ui.h"

/* Resizes the canvas, fills it, and returns the look to show it with. */
Look ui_paint(const Ui *ui, Canvas *canvas);
