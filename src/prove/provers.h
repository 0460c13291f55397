/* The provers that strategy.c chooses from. Each function is the member of a Strategy that its name
 * ends in. docs/search.md, docs/solver.md and docs/tuned-solvers.md describe how they work. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* For every draw and limit on passes. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);

/* For Baker's Game too. Without a win, the line leads to the most cards on the foundations. It
 * plays each safe card at once, just as autoplay would. */
Solution freecell_solve(const Variant *variant, const Board *board, const Budget *budget);
bool freecell_stuck(const Variant *variant, const View *view, const Budget *budget);

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget);
bool spider_stuck(const Variant *variant, const View *view, const Budget *budget);

/* Without a win, the line leads to the smallest pyramid that was found. */
Solution pyramid_solve(const Variant *variant, const Board *board, const Budget *budget);

/* For any game that a BuildingTable suits. Without a win, the line leads to the cheapest table. */
Solution building_solve(const Variant *variant, const Board *board, const Budget *budget);

/* For games in which cards only ever go from the table to the waste, by their rank alone, with one
 * pass through the stock. */
bool is_clearing_game(const Variant *variant);
Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget);

/* Through the engine's own moves. That suits any game, and serves those that no other does. */
Solution general_solve(const Variant *variant, const Board *board, const Budget *budget);
