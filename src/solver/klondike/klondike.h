/* The Klondike solver and its hints, for draw 1, draw 3 and Vegas. See docs/solver.md. */
#pragma once

#include "solver/hint.h"
#include "solver/solver.h"

/* As solve(), from any position that a game can reach. The line is tidied for people. */
Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget);

/* As hint_find(). */
HintList klondike_hints(const Variant *variant, const View *view, HintPlan *plan,
                        const Budget *budget);
