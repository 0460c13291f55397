/* TriPeaks as sets of spots, for searches and trial games. Suits play no part. */
#pragma once

#include "engine/games/tripeaks.h"

/* A bit for each spot. */
typedef uint32_t SpotSet;

/* What does not change in play. */
typedef struct {
    SpotSet covers[TRIPEAKS_SPOTS];  /* the spots that lie on each */
    SpotSet beneath[TRIPEAKS_SPOTS]; /* the spots that each lies on */
    SpotSet fitting[KING + 1];       /* the spots that can be played on each rank */
    uint8_t ranks[TRIPEAKS_SPOTS];
    uint8_t stock_ranks[MAX_CARDS]; /* the next one last */
} PeaksLayout;

typedef struct {
    SpotSet standing;
    int waste_rank;
    SpotSet uncovered; /* follows from `standing` */
    int stock;         /* how many cards are left */
} PeaksTable;

/* Notes the shape of the peaks. */
void peaks_lay_out(PeaksLayout *layout);

/* Notes the cards of a board. */
PeaksTable peaks_read(PeaksLayout *layout, const Board *board);

/* The table after a legal move. */
PeaksTable peaks_after(const PeaksLayout *layout, PeaksTable table, Move move);

static inline SpotSet peaks_playable(const PeaksLayout *layout, PeaksTable table) {
    return table.uncovered & layout->fitting[table.waste_rank];
}

/* Plays the lowest spot of a set. */
static inline Move peaks_first_move(SpotSet spots) {
    return move_make(TRIPEAKS_SPOT + __builtin_ctz(spots), TRIPEAKS_WASTE, 1);
}
