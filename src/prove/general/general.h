/* Solving through the engine's own moves. That suits any game, and serves those that no
 * quicker solver does. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget);
