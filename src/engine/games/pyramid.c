#include "engine/games/pyramid.h"

#include "base/memory.h"
#include "engine/games/rule_parts.h"

enum { PAIR_SUM = 13, POINTS_PER_REMOVAL = 5 };

static const int POINTS_PER_ROW[PYRAMID_ROWS] = {500, 250, 150, 100, 75, 50, 25};

/* clang-format off */
#define SPOT(row, place) {PILE_SPOT, (row) * ((row) + 1) / 2 + (place), 7 - (row) + 2 * (place), row}
static const Pile PILES[] = {
    SPOT(0, 0),
    SPOT(1, 0), SPOT(1, 1),
    SPOT(2, 0), SPOT(2, 1), SPOT(2, 2),
    SPOT(3, 0), SPOT(3, 1), SPOT(3, 2), SPOT(3, 3),
    SPOT(4, 0), SPOT(4, 1), SPOT(4, 2), SPOT(4, 3), SPOT(4, 4),
    SPOT(5, 0), SPOT(5, 1), SPOT(5, 2), SPOT(5, 3), SPOT(5, 4), SPOT(5, 5),
    SPOT(6, 0), SPOT(6, 1), SPOT(6, 2), SPOT(6, 3), SPOT(6, 4), SPOT(6, 5), SPOT(6, 6),
    {PILE_STOCK, 0, 0, 0}, {PILE_WASTE, 0, 2, 0}, {PILE_DISCARD, 0, 14, 0},
};
/* clang-format on */

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int spot = 0; spot < PYRAMID_SPOTS; spot++)
        board_add(board, PYRAMID_SPOT + spot, *cards++);
    deal_stock(board, PYRAMID_STOCK, cards, PYRAMID_STOCK_SIZE);
    board_turn_up(board, PYRAMID_STOCK);
}

static int liftable(const Rules *rules, const Board *board, int pile) {
    if (pile == PYRAMID_DISCARD || board_count(board, pile) == 0)
        return 0;
    return PILES[pile].kind != PILE_SPOT || !spot_is_covered(rules, board, pile);
}

/* Whether the moving card is all that lies on the spot it goes to. */
static bool alone_covers(const Board *board, Move move) {
    if (PILES[move.from].kind != PILE_SPOT)
        return false;
    Board without = *board;
    board_transfer(&without, move.from, PYRAMID_DISCARD, 1);
    return liftable(&PYRAMID_RULES, &without, move.to);
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, PYRAMID_STOCK, PYRAMID_WASTE);
    int rank = card_rank(board_top(board, move.from));
    if (move.to == PYRAMID_DISCARD)
        return rank == KING ? NULL : N_("only a King leaves alone");
    if (board_count(board, move.to) == 0)
        return N_("there is no card to pair it with");
    bool adds_up = rank + card_rank(board_top(board, move.to)) == PAIR_SUM;
    if (!liftable(variant->rules, board, move.to) &&
        !(adds_up && variant->relaxed && alone_covers(board, move)))
        return N_("that card is covered");
    return adds_up ? NULL : N_("a pair must add up to 13");
}

static void discard(Board *board, int pile) {
    board_transfer(board, pile, PYRAMID_DISCARD, 1);
    int row = PILES[pile].row;
    if (PILES[pile].kind == PILE_SPOT &&
        piles_empty(board, PYRAMID_SPOT + row * (row + 1) / 2, row + 1))
        board->score += POINTS_PER_ROW[row];
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move)) {
        draw_or_recycle(variant, board, PYRAMID_STOCK, PYRAMID_WASTE);
    } else {
        discard(board, move.from);
        if (move.to != PYRAMID_DISCARD)
            discard(board, move.to);
        board->score += POINTS_PER_REMOVAL;
    }
    board_turn_up(board, PYRAMID_STOCK);
}

static bool won(const Rules *rules, const Board *board) {
    (void)rules;
    return piles_empty(board, PYRAMID_SPOT, PYRAMID_SPOTS);
}

const Rules PYRAMID_RULES = {
    .name = "pyramid",
    .title = N_("Pyramid"),
    .summary = N_("Take a pyramid apart in pairs of cards that add up to 13."),
    .group = GROUP_QUICK,
    .help =
        N_("Clear the pyramid by removing pairs of free cards that add up to 13. An Ace is 1, a "
           "Jack 11 and a Queen 12. A King leaves alone.\n"
           "The uncovered cards are free, and so are the tops of the stock and the waste.\n"
           "A draw moves the stock's top card to the waste.\n"
           "Score: 5 a removal, and for each row cleared 25, 50, 75, 100, 150, 250 and 500."),
    .notation_help = N_("d draws. 6H+7C removes a pair, and KS a King. T is ten."),
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .base = {.draw = 1, .suits = SUIT_COUNT},
    .options =
        {{PASSES_OPTION({.name = "3", 3, NULL, NULL, RULE_THREE_PASSES}, ONE_PASS, TWO_PASSES,
                        {.name = "unlimited",
                         0,
                         "-unlimited",
                         N_("unlimited passes"),
                         RULE_UNLIMITED_PASSES,
                         N_("no limit")})},
         {RELAXED_OPTION(NULL, N_("A free card also pairs with a card that it alone covers."))}},
    .scored = true,
    .stock_is_playable = true,
    .moves_name_cards = true,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
};
