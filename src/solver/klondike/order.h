/* Which macro moves to try first. This decides how soon a win is found, and never a verdict. */
#pragma once

#include "solver/klondike/macro_move.h"

/* Puts the most promising first. Reads no hidden card. A seed other than 0 gives each card some
 * luck, the same in every position, so that one search can put off a harmful card for a whole game.
 */
void order_macro_moves(const Setup *setup, const Position *position, uint64_t seed,
                       MacroMove *macro_moves, int count);
