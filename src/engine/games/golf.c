/* Golf. Playing a card moves it from its column to the waste. */
#include "base/memory.h"
#include "engine/games/rule_parts.h"

#include <stdlib.h>

enum { STOCK, WASTE, COLUMN };
enum { COLUMNS = 7, COLUMN_LENGTH = 5, STOCK_SIZE = 16 };

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0},  {PILE_WASTE, 0, 2, 0},   {PILE_COLUMN, 0, 0, 1},
    {PILE_COLUMN, 1, 2, 1}, {PILE_COLUMN, 2, 4, 1},  {PILE_COLUMN, 3, 6, 1},
    {PILE_COLUMN, 4, 8, 1}, {PILE_COLUMN, 5, 10, 1}, {PILE_COLUMN, 6, 12, 1},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < COLUMNS; column++)
        cards = deal_column(board, COLUMN + column, cards, COLUMN_LENGTH, 0);
    board_add(board, WASTE, *cards++);
    deal_stock(board, STOCK, cards, STOCK_SIZE);
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, STOCK, WASTE);
    if (move.to != WASTE)
        return N_("cards go to the waste");
    int gap = abs(card_rank(board_top(board, move.from)) - card_rank(board_top(board, WASTE)));
    if (gap == KING - ACE)
        return variant->relaxed ? NULL : N_("King and Ace are not neighbours");
    return gap == 1 ? NULL : N_("it must be one rank from the waste");
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move))
        draw_or_recycle(variant, board, STOCK, WASTE);
    else
        board_transfer(board, move.from, WASTE, 1);
}

static bool won(const Rules *rules, const Board *board) {
    (void)rules;
    return piles_empty(board, COLUMN, COLUMNS);
}

const Rules GOLF_RULES = {
    .name = "golf",
    .title = N_("Golf"),
    .summary = N_("Clear seven columns, a rank up or down at a time, before the stock runs out."),
    .group = GROUP_QUICK,
    .help =
        N_("Clear the columns. Play a column's free card if it is one rank above or below the top "
           "of the waste, in any suit.\n"
           "When nothing fits, draw. You have one pass through the stock."),
    .notation_help = N_("d draws. 3-w plays the free card of column 3 onto the waste."),
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .base = {.draw = 1, .passes = 1, .suits = SUIT_COUNT},
    .options = {{RELAXED_OPTION(N_("King and Ace are not neighbours. A Queen may go on a King."),
                                N_("King and Ace are neighbours."))}},
    .deal = deal,
    .liftable = free_card_of_column,
    .check = check,
    .apply = apply,
    .won = won,
};
