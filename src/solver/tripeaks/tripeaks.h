/* Solving TriPeaks, and hinting at it. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

Solution tripeaks_solve(const Variant *variant, const Board *board, const Budget *budget);

void tripeaks_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
