/* Solving and hinting for games in which cards only ever go to the waste, with one pass through the
 * stock. There a position is how much of each pile stands, and the card that was last played. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

bool is_clearing_game(const Variant *variant);

/* As Strategy.solve. */
Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget);

/* As Strategy.plan. */
void clearing_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
