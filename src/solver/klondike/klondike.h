/* The Klondike solver and its hints, for draw 1, draw 3 and Vegas. See docs/solver.md. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

/* As solve(), from any position that a game can reach. The line is tidied for people. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);

/* As Strategy.plan. */
void klondike_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
