/* A clearing game as sets of spots, for searches and trial games. Each card on the table has a
 * spot, be it in a column or a peak. */
#pragma once

#include "engine/rules.h"

enum { MAX_SPOTS = 64 };

/* A bit for each spot. */
typedef uint64_t SpotSet;

/* What does not change in play. */
typedef struct {
    int stock_pile, waste_pile;
    uint16_t fits_on[KING + 1]; /* for each rank, a bit for each rank that it can be played on */

    int spot_count;
    uint8_t piles[MAX_SPOTS];
    SpotSet covers[MAX_SPOTS];  /* the spots that lie on each */
    SpotSet beneath[MAX_SPOTS]; /* the spots that each lies on */
    SpotSet face_down;

    uint8_t ranks[MAX_SPOTS];
    SpotSet fitting[KING + 1];      /* the spots that can be played on each rank */
    uint8_t stock_ranks[MAX_CARDS]; /* the next one last */
} ClearingLayout;

typedef struct {
    SpotSet standing;
    uint8_t waste_rank;
    uint8_t stock;     /* how many cards are left */
    SpotSet uncovered; /* follows from `standing` */
} ClearingTable;

/* Notes the rules and how the cards cover each other. A view's board will do. */
void clearing_lay_out(ClearingLayout *layout, const Variant *variant, const Board *board);

/* Notes which card is where, on a board of the shape that was laid out. */
ClearingTable clearing_read(ClearingLayout *layout, const Board *board);

static inline int first_spot(SpotSet spots) {
    return __builtin_ctzll(spots);
}

static inline SpotSet clearing_playable(const ClearingLayout *layout, ClearingTable table) {
    return table.uncovered & layout->fitting[table.waste_rank];
}

static inline ClearingTable clearing_after_play(const ClearingLayout *layout, ClearingTable table,
                                                int spot) {
    table.waste_rank = layout->ranks[spot];
    table.standing ^= (SpotSet)1 << spot;
    table.uncovered ^= (SpotSet)1 << spot;
    for (SpotSet rest = layout->beneath[spot] & table.standing; rest; rest &= rest - 1)
        if (!(layout->covers[first_spot(rest)] & table.standing))
            table.uncovered |= rest & -rest;
    return table;
}

/* The engine's move that plays a spot. */
static inline Move clearing_move(const ClearingLayout *layout, int spot) {
    return move_make(layout->piles[spot], layout->waste_pile, 1);
}
