/* Solving Spider, and hinting at it. strategy.h has the contracts. */
#pragma once

#include "solver/hint.h"
#include "solver/solver.h"

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget);

bool spider_stuck(const Variant *variant, const View *view, const Budget *budget);

HintList spider_hints(const Variant *variant, const View *view, HintPlan *plan,
                      const Budget *budget);
