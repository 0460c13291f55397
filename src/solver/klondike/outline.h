/* A Klondike position with the detail that cannot matter forgotten.
 *
 * Which twin carries a run is forgotten, since the run can always shift to the other. What is left
 * is where each card is: locked (in its column, never moved), loose (moved onto the table), home,
 * or still to be played from stock and waste. A card is named by its bit: see cards.h. */
#pragma once

#include "engine/games/klondike.h"
#include "solver/klondike/cards.h"

/* Places in the order of drawing, from the bottom of the waste to the bottom of the stock. */
typedef uint32_t Slots;

enum {
    NO_BIT = 63,
    LOCK_STATES = 40320, /* the counts of locked cards that seven columns can have: 8! */
    ENDLESS_RECYCLES = 3,
};

/* What stays the same while cards move. */
typedef struct {
    uint64_t key_weight[DECK_BITS]; /* what a card adds to the key while it has never moved */
    uint8_t beneath[DECK_BITS];     /* for a locked card: what its leaving turns over, or NO_BIT */
    uint8_t depth[DECK_BITS];       /* for a locked card: how many lie beneath it */
    uint8_t slot[DECK_BITS];
    uint8_t card_in_slot[KLONDIKE_STOCK_SIZE];
    Cards bottom_kings; /* they count as loose once face up, since moving one gains nothing */
    int draw;
    bool one_way; /* makes the game harder: no card may come back from a foundation */
} Setup;

typedef struct {
    Cards locked;
    Cards tops; /* the locked cards that are face up */
    Cards loose;
    Cards home;
    Cards reserve; /* stock cards that can be had at any time, as at draw 1 */

    /* Exact, but for `cursor`: the locked counts in 16 bits, then the foundations, the stock's
     * slots, the recycles made and where the reserve starts. */
    uint64_t key;

    Slots talon;      /* the other stock and waste cards, whose order matters */
    uint8_t cursor;   /* the slots before this one are the waste */
    uint8_t recycles; /* how many are left, or ENDLESS_RECYCLES */
    uint8_t spaces;   /* columns without a locked card */
} Outline;

/* False if no game could have led to such a board. */
bool outline_of_board(const Variant *variant, const Board *board, Setup *setup, Outline *outline);

/* Makes the game easier: only the first `kept` cards of the talon stay in order, and the rest join
 * the reserve, which must have been empty all game. */
void outline_free_talon(const Setup *setup, Outline *outline, int kept);

/* The same game in the form that is quickest to search. */
Outline outline_for_search(const Setup *setup, const Outline *outline);

/* Sends a card home or onto the table, after any drawing that it needs. Checks nothing. */
void outline_move(const Setup *setup, Outline *outline, int card, bool home);

/* The key after such a move, in the usual case of a card that has not moved before. */
uint64_t outline_likely_key(const Setup *setup, const Outline *outline, int card, bool home);

/* Makes one draw or recycle, which must be legal. */
void outline_draw(const Setup *setup, Outline *outline);

/* Takes a locked top card out of its column, to nowhere, and turns over the card beneath. */
void outline_unlock(const Setup *setup, Outline *outline, int card);

/* The slots that drawing can bring to the top of the waste, without a recycle and after one. */
Slots outline_reach_now(const Setup *setup, const Outline *outline);
Slots outline_reach_later(const Setup *setup, const Outline *outline);

/* How many draws, a recycle included, bring a talon card to the top of the waste; -1 if none do. */
int outline_draws_to(const Setup *setup, const Outline *outline, int card);

/* Its slot, or 0 if the waste is empty. */
Slots outline_waste_top(const Outline *outline);

/* The cards of the talon and the reserve. */
static inline Cards outline_stock(const Outline *outline) {
    return ALL_CARDS & ~(outline->locked | outline->loose | outline->home);
}

/* The pairs with a face-up card that nothing has to sit on. */
static inline Cards outline_uncovered(const Outline *outline) {
    return cards_outnumbering(outline->tops | outline->loose, outline->loose << RANK_BITS);
}

/* The cards for which the table has a place. */
static inline Cards outline_placeable(const Outline *outline) {
    bool space = cards_count_kings(outline->loose) < outline->spaces;
    return outline_uncovered(outline) >> RANK_BITS | (space ? KINGS : 0);
}

/* With nothing face down and nothing to draw for, the lowest card can always go home. */
static inline bool outline_is_won(const Outline *outline) {
    return outline->locked == outline->tops && !outline->talon;
}

static inline int outline_lock_state(const Outline *outline) {
    return (int)(outline->key & UINT16_MAX);
}
