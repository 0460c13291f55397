/* Solving Pyramid. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* Without a win, the line leads to the smallest pyramid that was found. */
Solution pyramid_solve(const Variant *variant, const Board *board, const Budget *budget);
