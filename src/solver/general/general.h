/* Solving and hinting through the engine's own moves. That suits any game, and serves those that no
 * quicker solver does. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget);

void general_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
