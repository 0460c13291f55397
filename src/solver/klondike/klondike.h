/* Klondike's solver and its player, for every draw and limit on passes. See docs/solver.md. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

/* These fill in a Strategy, which has their contracts. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);
void klondike_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
bool klondike_shortfall(const Variant *variant, const View *view, Move move, const Budget *budget,
                        int *points);
