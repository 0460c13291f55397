/* Klondike's solver, for every draw and limit on passes. See docs/solver.md. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* As Strategy.solve. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);
