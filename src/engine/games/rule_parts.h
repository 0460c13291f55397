/* Pieces of rules that several games share. A check gives NULL or the reason for a refusal. */
#pragma once

#include "engine/rules.h"

/* Whether `card` may lie on `parent` in a column of alternating colours. */
static inline bool builds_alternating(Card card, Card parent) {
    return card_rank(card) + 1 == card_rank(parent) && card_is_red(card) != card_is_red(parent);
}

static inline bool builds_in_suit(Card card, Card parent) {
    return card + SUIT_COUNT == parent;
}

/* The length of the face-up run that ends a pile, where each card `builds` on the one before. */
int run_length(const Board *board, int pile, bool (*builds)(Card card, Card parent));

/* For a move onto a column, by the game's `builds` and `kings_only`. */
const char *check_column(const Rules *rules, const Board *board, Move move);

/* For a move onto a foundation, by the game's `home`. */
const char *check_foundation(const Rules *rules, const Board *board, Move move);

/* `first` is the pile of the first of four foundations, in suit order. */
bool foundations_full(const Board *board, int first);

/* Whether both cards that could lie on `card` in alternating colours have gone up. */
bool children_are_up(const Board *board, int first, Card card);

/* 1, doubled for each empty column but `to`: how far those stretch a run that moves card by card.
 */
int room_in_columns(const Variant *variant, const Board *board, int to);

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

/* House rules that several games offer, and so must name alike. */
/* clang-format off */
#define PASSES_OPTION(...) \
    "passes", "passes through the stock", offsetof(Variant, passes), {__VA_ARGS__}, .house_rule = true
#define ONE_PASS {"1", 1, "-1pass", "1 pass", "You have one pass through the stock."}
#define TWO_PASSES {"2", 2, "-2passes", "2 passes", "You have two passes through the stock."}
#define RULE_THREE_PASSES "You have three passes through the stock."
#define RULE_UNLIMITED_PASSES "You may go through the stock as often as you like."

#define RELAXED_OPTION(strict_rule, relaxed_rule) \
    "relaxed", "play by an easier rule", offsetof(Variant, relaxed), \
    {{"no", false, NULL, NULL, strict_rule}, {"yes", true, "-relaxed", "relaxed", relaxed_rule}}, \
    .house_rule = true
/* clang-format on */
