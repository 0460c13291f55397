/* A row's alternatives: all of them side by side where they fit, or else the chosen one between two
 * arrows. */
#pragma once

#include "ui/draw/canvas.h"

/* A zeroed list is empty. One alternative alone is no choice, and does not show. */
typedef struct {
    Text names; /* one a line */
    int count, chosen;
    int x, width; /* the cells that they may take */
} Choices;

void choices_add(Choices *choices, const char *name, bool chosen);

/* The cells that they take, given `width`. */
int choices_extent(const Choices *choices);

/* The alternative that a click at `x` asks for, or -1. `by_arrow` tells whether it is unseen. */
int choices_at(const Choices *choices, int x, bool *by_arrow);

void choices_paint(const Choices *choices, int y, Pen pen, Canvas *canvas);
