/* Klondike's solver and its player, for every draw and limit on passes. See docs/solver.md. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* These fill in a Strategy, which has their contracts. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);
void klondike_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
int klondike_estimate(const Variant *variant, const View *view, const Move *first, bool thorough,
                      const Budget *budget);
