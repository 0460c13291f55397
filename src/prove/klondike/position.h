/* A Klondike position with the detail that cannot matter forgotten.
 *
 * Which twin carries a run is forgotten, since the run can always shift to the other. What is left
 * is where each card is: locked (in its column, never moved), loose (moved onto the table), home,
 * or still to be played from stock and waste. A card is named by its bit: see twin_mask.h. */
#pragma once

#include "engine/games/klondike.h"
#include "prove/klondike/twin_mask.h"

/* Places in the order of drawing, from the bottom of the waste to the bottom of the stock. */
typedef uint32_t Slots;

enum {
    NO_BIT = 63,
    UNKNOWN_BIT = 62,    /* stands for a card that is about to turn up: see position_hide */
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
    TwinMask bottom_kings; /* they count as loose once face up, since moving one gains nothing */
    int draw;
    bool one_way; /* makes the game harder: no card may come back from a foundation */
} Setup;

typedef struct {
    TwinMask locked;
    TwinMask tops; /* the locked cards that are face up */
    TwinMask loose;
    TwinMask home;
    TwinMask reserve; /* stock cards that can be had at any time, as at draw 1 */

    /* Exact, but for `cursor`: the locked counts in 16 bits, then the foundations, the stock's
     * slots, the recycles made and where the reserve starts. */
    uint64_t key;

    Slots talon;      /* the other stock and waste cards, whose order matters */
    uint8_t cursor;   /* the slots before this one are the waste */
    uint8_t recycles; /* how many are left, or ENDLESS_RECYCLES */
    uint8_t spaces;   /* columns without a locked card */
} Position;

/* One card goes home or onto the table. Draws, and shifts of a run between twins, are implied. */
typedef struct {
    uint8_t card;
    bool home;
} Step;

enum { MAX_STEPS = 400 };

/* `count` goes on rising when the items are full, so that an overflow shows. */
typedef struct {
    Step items[MAX_STEPS];
    int count;
} Steps;

static inline void steps_add(Steps *steps, Step step) {
    if (steps->count < MAX_STEPS)
        steps->items[steps->count] = step;
    steps->count++;
}

/* False if no game could have led to such a board. */
bool position_of_board(const Variant *variant, const Board *board, Setup *setup,
                       Position *position);

/* Makes the game easier: only the first `kept` cards of the talon stay in order, and the rest join
 * the reserve, which must have been empty all game. */
void position_free_talon(const Setup *setup, Position *position, int kept);

/* The same game in the form that is quickest to search. */
Position position_for_search(const Setup *setup, const Position *position);

/* Sends a card home or onto the table, after any drawing that it needs. Checks nothing. */
void position_move(const Setup *setup, Position *position, int card, bool home);

/* The key after such a move, in the usual case of a card that has not moved before. */
uint64_t position_likely_key(const Setup *setup, const Position *position, int card, bool home);

/* Takes a locked top card out of its column, to nowhere, and turns over the card beneath. */
void position_unlock(const Setup *setup, Position *position, int card);

/* Makes the setup forget the face-down cards. When a card then leaves its column, UNKNOWN_BIT takes
 * its place among the tops. */
void position_hide(Setup *setup, const Position *position);

/* The tops that lie on a face-down card. */
TwinMask position_covering(const Setup *setup, const Position *position);

/* The slots that drawing can bring to the top of the waste, without a recycle and after one. */
Slots position_reach_now(const Setup *setup, const Position *position);
Slots position_reach_later(const Setup *setup, const Position *position);

/* How many draws, a recycle included, bring a talon card to the top of the waste; -1 if none do. */
int position_draws_to(const Setup *setup, const Position *position, int card);

/* The cards of the talon and the reserve. */
static inline TwinMask position_stock(const Position *position) {
    return ALL_CARDS & ~(position->locked | position->loose | position->home);
}

static inline TwinMask position_face_down(const Position *position) {
    return position->locked & ~position->tops;
}

/* The pairs with a face-up card that nothing has to sit on. */
static inline TwinMask position_uncovered(const Position *position) {
    return mask_outnumbering(position->tops | position->loose, position->loose << RANK_BITS);
}

/* The cards for which the table has a place. */
static inline TwinMask position_placeable(const Position *position) {
    bool space = mask_count_kings(position->loose) < position->spaces;
    return position_uncovered(position) >> RANK_BITS | (space ? KINGS : 0);
}

/* With nothing face down and nothing to draw for, the lowest card can always go home. */
static inline bool position_is_won(const Position *position) {
    return position->locked == position->tops && !position->talon;
}

static inline int position_lock_state(const Position *position) {
    return (int)(position->key & UINT16_MAX);
}
