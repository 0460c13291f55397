/* TriPeaks. Each card of the peaks is a pile of its own. */
#include "base/memory.h"
#include "engine/games/rule_parts.h"

#include <stdlib.h>

enum {
    PEAKS = 3,
    SPOTS = 28,
    STOCK_SIZE = 23,

    SPOT = 0, /* row by row from the top */
    STOCK = SPOT + SPOTS,
    WASTE,
};

enum { POINTS_FIRST_CARD = 100, POINTS_STREAK_STEP = 200 };

static const int POINTS_PER_PEAK[PEAKS] = {500, 1000, 5000};

/* clang-format off */
#define PLACE(number, x, row) {PILE_SPOT, number, x, row}
static const Pile PILES[] = {
    PLACE(0, 3, 0), PLACE(1, 9, 0), PLACE(2, 15, 0),
    PLACE(3, 2, 1), PLACE(4, 4, 1), PLACE(5, 8, 1), PLACE(6, 10, 1), PLACE(7, 14, 1), PLACE(8, 16, 1),
    PLACE(9, 1, 2), PLACE(10, 3, 2), PLACE(11, 5, 2), PLACE(12, 7, 2), PLACE(13, 9, 2),
    PLACE(14, 11, 2), PLACE(15, 13, 2), PLACE(16, 15, 2), PLACE(17, 17, 2),
    PLACE(18, 0, 3), PLACE(19, 2, 3), PLACE(20, 4, 3), PLACE(21, 6, 3), PLACE(22, 8, 3),
    PLACE(23, 10, 3), PLACE(24, 12, 3), PLACE(25, 14, 3), PLACE(26, 16, 3), PLACE(27, 18, 3),
    {PILE_STOCK, 0, 8, 4}, {PILE_WASTE, 0, 10, 4},
};
/* clang-format on */

static void turn_uncovered(const Rules *rules, Board *board) {
    for (int pile = SPOT; pile < SPOT + SPOTS; pile++)
        if (board->face_down[pile] && !spot_is_covered(rules, board, pile))
            board_turn_up(board, pile);
}

static void deal(const Variant *variant, const Card *cards, Board *board) {
    for (int spot = 0; spot < SPOTS; spot++)
        cards = deal_column(board, SPOT + spot, cards, 1, 1);
    board_add(board, WASTE, *cards++);
    deal_stock(board, STOCK, cards, STOCK_SIZE);
    turn_uncovered(variant->rules, board);
}

static int liftable(const Rules *rules, const Board *board, int pile) {
    return rules_pile_kind(rules, pile) == PILE_SPOT ? board_face_up(board, pile) : 0;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, STOCK, WASTE);
    if (move.to != WASTE)
        return N_("cards go to the waste");
    int gap = abs(card_rank(board_top(board, move.from)) - card_rank(board_top(board, move.to)));
    return gap == 1 || gap == KING - ACE ? NULL : N_("it must be one rank from the waste");
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move)) {
        draw_or_recycle(variant, board, STOCK, WASTE);
        board->streak = 0;
        return;
    }
    board_transfer(board, move.from, move.to, 1);
    board->score += POINTS_FIRST_CARD + POINTS_STREAK_STEP * board->streak++;
    if (PILES[move.from].row == 0) {
        int standing = board_start(board, SPOT + PEAKS);
        board->score += POINTS_PER_PEAK[PEAKS - 1 - standing];
    }
    turn_uncovered(variant->rules, board);
}

static bool won(const Rules *rules, const Board *board) {
    (void)rules;
    return piles_empty(board, SPOT, SPOTS);
}

const Rules TRIPEAKS_RULES = {
    .name = "tripeaks",
    .title = N_("TriPeaks"),
    .summary =
        N_("Clear three peaks, a rank up or down at a time, in the longest streaks you can."),
    .group = GROUP_QUICK,
    .help = N_("Clear the three peaks. Play any uncovered card that is one rank above or below the "
               "top of the waste, in any suit. King and Ace are neighbours.\n"
               "When nothing fits, draw. You have one pass through the stock.\n"
               "Score: 100 for the first card after a draw and 200 more for each that follows. The "
               "peaks add 500, 1,000 and 5,000."),
    .notation_help = N_("d draws. 7C plays the seven of clubs. T is ten."),
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .base = {.draw = 1, .passes = 1, .suits = SUIT_COUNT},
    .scored = true,
    .moves_name_cards = true,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
};
