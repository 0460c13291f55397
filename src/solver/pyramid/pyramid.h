/* Solving Pyramid, and hinting at it. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* Without a win, the line leads to the smallest pyramid that was found. */
Solution pyramid_solve(const Variant *variant, const Board *board, const Budget *budget);

void pyramid_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
