/* Guesses at the cards that a view does not show. They depend on the view alone, and come in
 * rounds. A round shuffles the unseen cards, and then moves them on by one place at a time, so that
 * it tries every card in every place. */
#pragma once

#include "engine/view.h"

typedef struct {
    Board board;
    uint8_t places[MAX_CARDS], cards[MAX_CARDS];
    int unseen; /* the length of a round */
    int made;   /* set it to 0 to begin a new round */
    Rng rng;
} Guesser;

Guesser guesser_for(const Variant *variant, const View *view);

/* The board lasts until the next call. */
const Board *guesser_next(Guesser *guesser);
