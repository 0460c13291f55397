/* Solving games in which cards only ever go from the
 * table to the waste, by their rank alone, with one pass through the stock. strategy.h has the
 * contracts. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

bool is_clearing_game(const Variant *variant);

Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget);
