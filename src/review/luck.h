/* Why a sound move lost: hindsight, which looks at every card. */
#pragma once

#include "prove/solver.h"

/* A card that had not been seen, and where it lay. */
typedef struct {
    Card card; /* NO_CARD for none */
    int pile;
} HiddenCard;

/* For a move that lost the game: the unseen card whose place mattered most. Had it changed places
 * with some other unseen card, the move would not have lost. Takes only the memory cap and
 * `should_stop` from `budget`. */
HiddenCard luck_deciding_card(const Variant *variant, const Board *before, Move move,
                              const Budget *budget);
