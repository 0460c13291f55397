/* The state of every search over Spider's real moves: a table, and a little of how it was reached.
 *
 * Most moves change nothing that matters, and their combinations would swamp a search that went by
 * disorder alone. What pays is a chain of moves in the same columns, so those come first. */
#pragma once

#include "prove/search/search.h"
#include "prove/spider/disorder.h"

typedef struct {
    SpiderTable table;          /* the key */
    uint8_t moves;              /* since the start or the last deal; stops counting at 255 */
    uint8_t last_from, last_to; /* piles */
    int16_t aimlessness;        /* of those moves together */
} SpiderTrail;

/* A cost for the search, from a disorder that may have fallen somewhat below 0. */
enum { SPIDER_COSTS = 1024 };

static inline int spider_cost(int disorder) {
    return (disorder + 256) / 5;
}

typedef enum {
    SPIDER_ALL_MOVES,
    SPIDER_DISTINCT_MOVES, /* only one empty column is used, and no column moves to it whole */
    SPIDER_CARRIES,        /* the same, with the carries of carry.h as single moves */
} SpiderMoves;

/* Makes a carry, or a move other than a deal. */
void spider_trail_move(SpiderTrail *trail, Move move);

/* Offers the moves other than a deal. `disorder` is that of the trail's table. */
void spider_trail_offer(Search *search, const SpiderScale *scale, const SpiderTrail *trail,
                        int disorder, int stage, SpiderMoves which);
