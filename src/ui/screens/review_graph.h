/* The chance along a game's moves, as bars in the colour of each verdict. Under them is an axis
 * with the marked moves; in a single row, the marks take the place of their bars. */
#pragma once

#include "review/review.h"
#include "ui/draw/canvas.h"

enum {
    SIGN_MISTAKE = '!',
    SIGN_UNLUCKY = '~',
    SIGN_FALL_BY_MOVE = U'↓',
    SIGN_FALL_BY_CARDS = U'░'
};

void review_graph_paint(const Review *review, int position, Rect rect, Canvas *canvas);

/* The position that the graph shows at `x`, or at its nearest end. */
int review_graph_position_at(const Review *review, Rect rect, int x);
