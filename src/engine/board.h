/* A position: a flat value that is copied by assignment. It knows piles, but no rules. */
#pragma once

#include "engine/card.h"

enum { MAX_CARDS = 104, MAX_PILES = 32, MAX_FOUNDATIONS = 8, NO_PILE = -1 };

typedef struct {
    Card cards[MAX_CARDS];        /* pile after pile, each from its buried card to its free one */
    uint8_t ends[MAX_PILES];      /* one past each pile's last card */
    uint8_t face_down[MAX_PILES]; /* how many of each pile's first cards */
    uint8_t highest[MAX_FOUNDATIONS]; /* the greatest height that each foundation has had */
    uint8_t recycles;                 /* times the waste was turned over; stops counting at 255 */
    uint8_t streak;                   /* TriPeaks: cards played since the last draw */
    uint8_t base_offset;              /* how far above the Ace the foundations start */
    int32_t score;
    int32_t moves;
} Board;

static inline int board_start(const Board *board, int pile) {
    return pile ? board->ends[pile - 1] : 0;
}

static inline int board_count(const Board *board, int pile) {
    return board->ends[pile] - board_start(board, pile);
}

static inline int board_face_up(const Board *board, int pile) {
    return board_count(board, pile) - board->face_down[pile];
}

/* The pile's cards, buried one first. Valid until the board changes. */
static inline const Card *board_cards(const Board *board, int pile) {
    return board->cards + board_start(board, pile);
}

/* The first of the pile's last `count` cards, which must exist. */
static inline Card board_lead(const Board *board, int pile, int count) {
    return board->cards[board->ends[pile] - count];
}

/* NO_CARD if the pile is empty. */
static inline Card board_top(const Board *board, int pile) {
    return board_count(board, pile) ? board_lead(board, pile, 1) : NO_CARD;
}

/* The pile that holds cards[index]. */
static inline int board_pile_at(const Board *board, int index) {
    int pile = 0;
    while (board->ends[pile] <= index)
        pile++;
    return pile;
}

/* A card's place in the order of this game, from 1 for the rank that starts the foundations to 13.
 * That is its usual rank unless they start above the Ace. 0 for NO_CARD. */
static inline int board_rank(const Board *board, Card card) {
    int rank = card_rank(card) - board->base_offset;
    return rank > 0 ? rank : card == NO_CARD ? 0 : rank + KING;
}

/* Adds a new card to a pile, face up. For dealing. */
void board_add(Board *board, int pile, Card card);

/* Moves the last `count` cards, keeping their order. They land face up; nothing else turns. */
void board_transfer(Board *board, int from, int to, int count);

/* Turns the pile's last card face up. True if it was face down. */
bool board_turn_up(Board *board, int pile);

int board_total_face_down(const Board *board);

/* Whether the cards lie the same way, whatever the score and the counters. */
bool board_same_cards(const Board *a, const Board *b);

/* Of which card lies where. The state file keeps some, so it may not change. */
uint64_t board_hash(const Board *board);
