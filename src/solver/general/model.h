/* Any game as the shared search wants it: the engine's own moves, on packed boards. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

typedef enum {
    AIM_WIN,      /* the board has no blanks; short of a win, as AIM_BETTER */
    AIM_BETTER,   /* the cheapest position in sight, which may be the first */
    AIM_PROGRESS, /* the cheapest of those that progress leads to */
} Aim;

/* As search_run. A line stops where it turns up a blank card, and never draws one. */
Solution model_search(const Variant *variant, const Board *board, Aim aim, const Budget *budget);
