/* Solving Spider. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget);

bool spider_stuck(const Variant *variant, const View *view, const Budget *budget);
