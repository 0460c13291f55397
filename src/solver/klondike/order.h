/* Which macro moves to try first. This decides how soon a win is found, and never a verdict. */
#pragma once

#include "base/random.h"
#include "solver/klondike/macro_move.h"

/* Puts the most promising first, with some luck unless `rng` is NULL. Reads no hidden card. */
void order_macro_moves(const Setup *setup, const Position *position, Rng *rng,
                       MacroMove *macro_moves, int count);
