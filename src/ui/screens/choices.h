/* A row's alternatives: all of them side by side where they fit, or else the chosen one between two
 * arrows. */
#pragma once

#include "ui/draw/canvas.h"

enum { MAX_ALTERNATIVES = 8 };

/* A zeroed list is empty. */
typedef struct {
    const char *names[MAX_ALTERNATIVES]; /* which must outlive it */
    int count, chosen;
    int offset, width; /* the cells of their row that they may take */
} Choices;

void choices_add(Choices *choices, const char *name, bool chosen);

/* The width in which all stand side by side, and that in which each fits between the arrows. */
int choices_full_width(const Choices *choices);
int choices_least_width(const Choices *choices);

/* The alternative that a click asks for, so many cells into the row; or -1. */
int choices_at(const Choices *choices, int cells);

/* The row starts at `x`. */
void choices_paint(const Choices *choices, int x, int y, Pen pen, Canvas *canvas);
