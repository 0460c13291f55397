/* Solving and hinting for any game that the builder describes. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

Solution building_solve(const Variant *variant, const Board *board, const Budget *budget);

void building_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
