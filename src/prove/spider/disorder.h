/* How untidy a Spider table is. This orders searches, and decides no verdict. */
#pragma once

#include "prove/spider/spider_table.h"

/* What each flaw adds to the disorder. */
typedef struct {
    /* A card, by what it lies on. The next rank of its suit costs nothing. */
    int off_suit;     /* the next rank, of another suit */
    int low_off_suit; /* more for that at the Ace, and less at the King */
    int gap;          /* any other higher rank */
    int inversion;    /* its own rank or a lower one */
    int unknown;      /* a blank, or it is one itself */
    int first;        /* the table */

    int face_down;    /* a card that has yet to be turned */
    int run;          /* a run that has yet to leave */
    int missing_rank; /* a rank that could hold a card, but tops no column */
    int no_space;     /* no column is empty */
} SpiderWeights;

/* For a player, who cannot see the face-down cards. The network was trained with these. */
extern const SpiderWeights SPIDER_PLAYING_WEIGHTS;

/* Weights, laid out for speed. */
typedef struct {
    SpiderWeights weights;
    uint8_t links[SPIDER_BASE + 1][CARD_LIMIT]; /* by the parent and the card */
} SpiderScale;

void spider_scale_init(SpiderScale *scale, const SpiderWeights *weights);

int spider_disorder(const SpiderScale *scale, const SpiderTable *table);

/* The cost of one card on another, face up or down. */
static inline int spider_link(const SpiderScale *scale, Card parent, Card card) {
    return scale->links[parent % SPIDER_FACE_DOWN][card % SPIDER_FACE_DOWN];
}
