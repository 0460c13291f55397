/* Solving and hinting from a game's rules alone. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget);

void general_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
