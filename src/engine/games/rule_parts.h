/* Pieces of rules that several games share. A check gives NULL or the reason for a refusal. */
#pragma once

#include "engine/rules.h"

/* Whether `card` may lie on `parent` in a column of alternating colours. */
static inline bool builds_alternating(Card card, Card parent) {
    return card_rank(card) + 1 == card_rank(parent) && card_is_red(card) != card_is_red(parent);
}

/* The length of the face-up run that ends a pile, where each card `builds` on the one before. */
int run_length(const Board *board, int pile, bool (*builds)(Card card, Card parent));

/* For a move onto a column that has cards. */
const char *check_alternating(const Board *board, Move move);

/* `first` is the pile of the first of four foundations, in suit order. */
const char *check_foundation(const Board *board, Move move, int first);
bool foundations_full(const Board *board, int first);

/* Each deals from `cards` and returns the first card it did not use. */
const Card *deal_column(Board *board, int pile, const Card *cards, int count, int face_down);
const Card *deal_stock(Board *board, int pile, const Card *cards, int count);

/* Drawing from a stock to a waste, and turning the waste over, within the variant's passes. */
const char *check_draw(const Variant *variant, const Board *board, int stock, int waste);
void draw_or_recycle(const Variant *variant, Board *board, int stock, int waste);

/* Whether a card of the next row still lies on this spot. */
bool spot_is_covered(const Rules *rules, const Board *board, int pile);

/* Whether `count` piles from `first` on are all empty. */
bool piles_empty(const Board *board, int first, int count);
