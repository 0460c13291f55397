/* Solving FreeCell and Baker's Game. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* Without a win, the line leads to the most cards on the foundations. It plays each safe card at
 * once, just as autoplay would. */
Solution freecell_solve(const Variant *variant, const Board *board, const Budget *budget);

bool freecell_stuck(const Variant *variant, const View *view, const Budget *budget);
