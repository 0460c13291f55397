/* Solving and hinting from a game's rules alone. strategy.h has the contracts. */
#pragma once

#include "solver/hint.h"
#include "solver/solver.h"

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget);

HintList general_hints(const Variant *variant, const View *view, HintPlan *plan,
                       const Budget *budget);
