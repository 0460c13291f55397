/* Positions for tests. Anything that does not parse or is not legal fails the test. */
#pragma once

#include "engine/deal.h"
#include "support/variants.h"

Card card_named(const char *code);
Board board_from_deal(const Variant *variant, const char *cards);
Board board_numbered(const Variant *variant, uint32_t number);

/* Builds a position from its piles, in the game's order with '/' between them. Within a pile, the
 * cards before a '|' are face down. Piles left out are empty. */
Board board_from_piles(const char *piles);

/* Plays moves written in the notation, with spaces between. */
void board_play(const Variant *variant, Board *board, const char *moves);

/* Plays up to `count` random legal moves. */
void board_play_random(const Variant *variant, Board *board, Rng *rng, int count);
