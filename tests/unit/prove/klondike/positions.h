/* Klondike positions of every stage and variant, for the solver's tests. */
#pragma once

#include "base/random.h"
#include "support/variants.h"

/* Klondike's variants come first in VARIANTS. */
enum { KLONDIKE_VARIANTS = VEGAS_DRAW3 + 1 };

/* A random ending with about `left` cards off the foundations, a part of the stock drawn and a few
 * random moves made. With few cards left, a plain search can settle it. */
Board position_late(const Variant *variant, Rng *rng, int left);

/* A random deal after some random moves. */
Board position_midgame(const Variant *variant, Rng *rng);

/* As board_from_piles, with each foundation filled up to the lowest card of its suit on show. */
Board position_ending(const char *piles);
