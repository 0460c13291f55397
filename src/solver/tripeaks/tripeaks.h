/* Solving TriPeaks, and hinting at it. strategy.h has the contracts. */
#pragma once

#include "solver/hint.h"
#include "solver/solver.h"

Solution tripeaks_solve(const Variant *variant, const Board *board, const Budget *budget);

HintList tripeaks_hints(const Variant *variant, const View *view, HintPlan *plan,
                        const Budget *budget);
