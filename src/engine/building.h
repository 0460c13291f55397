/* The rules of a game that builds in its columns, as data. games/builder.c plays by them, the help
 * is written from them, and solvers read them to tell which shortcuts are sound. The game's piles
 * say the rest: whether it has a stock, waste, reserve, cells, and foundations or whole runs. */
#pragma once

#include "engine/board.h"
#include "engine/move.h"
#include "engine/variant.h"

enum { MAX_COLUMNS = 10 };

/* Which cards of the next rank up a card may be put on. */
typedef enum { BUILD_ALTERNATING, BUILD_IN_SUIT, BUILD_ANY_SUIT } Build;

/* Which of a column's last cards move together. */
typedef enum {
    LIFT_RUN,      /* cards that are each built on the one before */
    LIFT_SUIT_RUN, /* the same, if they are of one suit */
    LIFT_SINGLY,   /* one card; as a shortcut, a run that there is room to move card by card */
    LIFT_ANY,      /* any face-up card, with all that lies on it */
} Lift;

/* How the foundations begin. */
typedef enum {
    BASE_ACE,        /* empty, each waiting for its Ace */
    BASE_ACES_DEALT, /* with the Aces, which are taken out of the deck */
    BASE_BY_CHANCE,  /* one card is dealt there, and ranks count round from its rank */
} Base;

typedef struct {
    /* The deal, in this order. A base card comes next, and what is left is the stock. */
    uint8_t lengths[MAX_COLUMNS], face_down[MAX_COLUMNS];
    int full_cells;
    int reserve; /* its top card fills any column that empties */

    Build build;
    Lift lift;
    Base base;
    bool take_back;        /* a foundation's top card may return to a column */
    bool fill_before_deal; /* the stock is not dealt while a column is empty, unless relaxed */

    /* Optional: the score after a move. */
    int (*score)(const Variant *variant, const Board *before, Move move, const Board *after);
} Building;

static inline bool build_allows_suits(Build build, Suit suit, Suit parent) {
    if (build == BUILD_ALTERNATING)
        return suit_is_red(suit) != suit_is_red(parent);
    return build == BUILD_ANY_SUIT || suit == parent;
}

/* Whether `card` may be put on `parent`. */
static inline bool build_allows(Build build, const Board *board, Card card, Card parent) {
    return board_rank(board, card) + 1 == board_rank(board, parent) &&
           build_allows_suits(build, card_suit(card), card_suit(parent));
}

/* The length of the face-up run that ends with the card at `depth` of a pile, 1 being the last. */
static inline int build_run_length(Build build, const Board *board, int pile, int depth) {
    int end = depth, face_up = board_face_up(board, pile);
    while (end < face_up && build_allows(build, board, board_lead(board, pile, end),
                                         board_lead(board, pile, end + 1)))
        end++;
    return depth > face_up ? 0 : end - depth + 1;
}

/* How each card of a run that moves must lie on the one before. */
static inline Build building_run(const Building *building) {
    return building->lift == LIFT_SUIT_RUN ? BUILD_IN_SUIT : building->build;
}

/* How well `card` lies on `parent`, worst first. */
typedef enum { LINK_NONE, LINK_BUILT, LINK_RUN } Link;

static inline Link building_link(const Building *building, const Board *board, Card card,
                                 Card parent) {
    if (!build_allows(building->build, board, card, parent))
        return LINK_NONE;
    return build_allows(building_run(building), board, card, parent) ? LINK_RUN : LINK_BUILT;
}
