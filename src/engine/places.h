/* Where cards can go, in the order that a good player would think of. It works from the rules of
 * any game, and takes a view, so it cannot peek. */
#pragma once

#include "engine/view.h"

typedef struct {
    Move moves[MAX_PILES]; /* best first, one for each pile that takes any of the cards */
    int count;
    int worthwhile; /* how many of the first; the rest change nothing, or repeat one of those */
} Places;

/* The places for a pile's last `chosen` cards: home, then onto a card, its own suit first, then an
 * empty column, then a cell. Unless `exactly`, other parts of the pile follow, as in play_fit; they
 * come before a move that would break up a run. */
Places places_for(const Variant *variant, const View *view, int from, int chosen, bool exactly);
