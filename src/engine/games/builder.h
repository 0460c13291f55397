/* The rules of every game that builds in its columns. Most are read from a file: see
 * game_file.h. One that needs code lists its piles, fills in a Building, and names both in
 * BUILT_GAME. */
#pragma once

#include "base/language.h"
#include "base/memory.h"
#include "engine/games/rule_parts.h"

/* The piles must come in this order, leaving out any that the game lacks: stock, waste, reserve,
 * cells, foundations or finished runs, columns. A stock with no waste is dealt to the columns. */
#define BUILT_GAME(pile_table, its_building)                                                       \
    .piles = (pile_table), .pile_count = COUNT_OF(pile_table), .building = &(its_building),        \
    .describe = builder_describe, .describe_notation = builder_describe_notation,                  \
    .order_deal = builder_order_deal, .deal = builder_deal, .liftable = builder_liftable,          \
    .check = builder_check, .apply = builder_apply, .won = builder_won, .home = builder_home,      \
    .safe = builder_safe

/* Four piles of a row for that table. `x` is where the row starts, in half cards. */
/* clang-format off */
#define PILE_IN_ROW(kind, number, x, row) {kind, number, (x) + 2 * (number), row}
#define FOUR_PILES(kind, first, x, row) \
    PILE_IN_ROW(kind, first, x, row), PILE_IN_ROW(kind, (first) + 1, x, row), \
    PILE_IN_ROW(kind, (first) + 2, x, row), PILE_IN_ROW(kind, (first) + 3, x, row)
/* clang-format on */

/* The cards that the deal leaves over. It is negative if the deck is too small. */
int builder_stock_size(const Building *building, int deck_size);

/* Does what happens by itself to a pile that has changed: a card turns up, a whole run leaves. */
void builder_settle(const Rules *rules, Board *board, int pile);

/* Each is the member of Rules of that name. */
void builder_describe(const Variant *variant, Text *out);
void builder_describe_notation(const Rules *rules, Text *out);
void builder_order_deal(const Rules *rules, Card *cards);
void builder_deal(const Variant *variant, const Card *listed, Board *board);
int builder_liftable(const Rules *rules, const Board *board, int pile);
const char *builder_check(const Variant *variant, const Board *board, Move move);
void builder_apply(const Variant *variant, Board *board, Move move);
bool builder_won(const Rules *rules, const Board *board);
int builder_run_limit(const Variant *variant, const Board *board, int to);
int builder_home(const Rules *rules, const Board *board, Card card);
bool builder_safe(const Rules *rules, const Board *board, Card card);
