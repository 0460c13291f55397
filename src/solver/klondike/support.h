/* Finding the cards that must come onto the table so that every loose card has a place. */
#pragma once

#include "solver/klondike/twin_mask.h"

typedef struct {
    TwinMask tops;    /* locked cards that can be built on */
    TwinMask spare;   /* cards that may be brought in, from the reserve or a foundation */
    TwinMask stacked; /* spare cards that must come too when a lower one of their suit does */
    int spaces;       /* for loose Kings */
} Supply;

/* Lists sets of loose cards that hold `loose` and fit on the table, and returns how many, at most
 * `limit`. Every other such set contains a listed one, unless the limit was reached. */
int support_list(const Supply *supply, TwinMask loose, TwinMask *fitting, int limit);

/* Whether support_list would find any. */
bool support_exists(const Supply *supply, TwinMask loose);

/* A spare card, and those that it drags along. */
static inline TwinMask support_bring(const Supply *supply, int card) {
    return mask_only(card) | (mask_suit_from(card) & supply->stacked);
}
