/* Any game as the shared search wants it: the engine's own moves, on packed boards. */
#pragma once

#include "solver/solver.h"

typedef enum {
    AIM_WIN,  /* short of that, the line leads to the cheapest position, which may be the first */
    AIM_TURN, /* the fewest moves that turn up a blank card */
    AIM_PROGRESS, /* the fewest that end in progress */
} ModelAim;

/* As search_run. The board may be a view's: a line then stops where it turns up a blank card, and
 * never draws one. */
Solution model_search(const Variant *variant, const Board *board, ModelAim aim,
                      const Budget *budget);
