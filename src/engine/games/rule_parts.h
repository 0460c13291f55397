/* Pieces of rules that several games share. A check gives NULL or the reason for a refusal. */
#pragma once

#include "base/language.h"
#include "engine/rules.h"

/* Each deals from `cards` and returns the first card it did not use. */
const Card *deal_column(Board *board, int pile, const Card *cards, int count, int face_down);
const Card *deal_stock(Board *board, int pile, const Card *cards, int count);

/* Drawing from a stock to a waste, and turning the waste over, within the variant's passes. */
const char *check_draw(const Variant *variant, const Board *board, int stock, int waste);
void draw_or_recycle(const Variant *variant, Board *board, int stock, int waste);

/* As Rules.liftable, where only a column's free card moves. */
int free_card_of_column(const Rules *rules, const Board *board, int pile);

/* Whether a card of the next row still lies on this spot. */
bool spot_is_covered(const Rules *rules, const Board *board, int pile);

/* Whether `count` piles from `first` on are all empty. */
bool piles_empty(const Board *board, int first, int count);

/* Rules that several games share, and so must word alike. */
#define RULE_ONE_PASS N_("You have one pass through the stock.")
#define RULE_THREE_PASSES N_("You have three passes through the stock.")
#define RULE_UNLIMITED_PASSES N_("You may go through the stock as often as you like.")
#define RULE_DEAL_WHEN_FILLED N_("A draw deals one card to every column, once none is empty.")
#define RULE_DEAL_AT_ANY_TIME N_("A draw deals one card to every column, even if some are empty.")

/* House rules that several games offer. */
/* clang-format off */
#define PASSES_OPTION(...) \
    "passes", N_("Passes"), N_("passes through the stock"), offsetof(Variant, passes), {__VA_ARGS__}, \
    .house_rule = true
#define ONE_PASS {.name = "1", 1, "-1pass", N_("1 pass"), RULE_ONE_PASS}
#define TWO_PASSES \
    {.name = "2", 2, "-2passes", N_("2 passes"), N_("You have two passes through the stock.")}

#define RELAXED_OPTION(strict_rule, relaxed_rule) \
    "relaxed", N_("Rules"), N_("play by an easier rule"), offsetof(Variant, relaxed), \
    {{.name = "no", false, NULL, NULL, strict_rule, N_("standard")}, {.name = "yes", true, "-relaxed", N_("relaxed"), relaxed_rule, N_("relaxed")}}, \
    .house_rule = true
/* clang-format on */
