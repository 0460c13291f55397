/* Which cards lie elsewhere in one view than in another. It needs no move, so it serves alike for a
 * move and all that it sets off, an undo, and a step through a review. */
#pragma once

#include "engine/view.h"
#include "ui/table/cursor.h"

typedef struct {
    Pick from, to; /* one card each, at that depth */
} Journey;

typedef struct {
    Journey items[MAX_CARDS]; /* pile by pile of their ends, the buried card first */
    int count;
    int arrived[MAX_PILES]; /* how many of each pile's last cards are new there */
} Journeys;

/* Both views must hold the same number of cards. */
void journeys_between(const View *before, const View *after, Journeys *journeys);
