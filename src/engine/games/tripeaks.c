#include "engine/games/tripeaks.h"

#include "base/memory.h"
#include "engine/games/rule_parts.h"

#include <stdlib.h>

enum { POINTS_FIRST_CARD = 100, POINTS_STREAK_STEP = 200 };

static const int POINTS_PER_PEAK[TRIPEAKS_PEAKS] = {500, 1000, 5000};

/* clang-format off */
#define SPOT(number, x, row) {PILE_SPOT, number, x, row}
static const Pile PILES[] = {
    SPOT(0, 3, 0), SPOT(1, 9, 0), SPOT(2, 15, 0),
    SPOT(3, 2, 1), SPOT(4, 4, 1), SPOT(5, 8, 1), SPOT(6, 10, 1), SPOT(7, 14, 1), SPOT(8, 16, 1),
    SPOT(9, 1, 2), SPOT(10, 3, 2), SPOT(11, 5, 2), SPOT(12, 7, 2), SPOT(13, 9, 2),
    SPOT(14, 11, 2), SPOT(15, 13, 2), SPOT(16, 15, 2), SPOT(17, 17, 2),
    SPOT(18, 0, 3), SPOT(19, 2, 3), SPOT(20, 4, 3), SPOT(21, 6, 3), SPOT(22, 8, 3),
    SPOT(23, 10, 3), SPOT(24, 12, 3), SPOT(25, 14, 3), SPOT(26, 16, 3), SPOT(27, 18, 3),
    {PILE_STOCK, 0, 8, 4}, {PILE_WASTE, 0, 10, 4},
};
/* clang-format on */

static void turn_uncovered(Board *board) {
    for (int pile = TRIPEAKS_SPOT; pile < TRIPEAKS_SPOT + TRIPEAKS_SPOTS; pile++)
        if (board->face_down[pile] && !spot_is_covered(&TRIPEAKS_RULES, board, pile))
            board_turn_up(board, pile);
}

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int spot = 0; spot < TRIPEAKS_SPOTS; spot++)
        cards = deal_column(board, TRIPEAKS_SPOT + spot, cards, 1, 1);
    board_add(board, TRIPEAKS_WASTE, *cards++);
    deal_stock(board, TRIPEAKS_STOCK, cards, TRIPEAKS_STOCK_SIZE);
    turn_uncovered(board);
}

static int liftable(const Rules *rules, const Board *board, int pile) {
    return rules_pile_kind(rules, pile) == PILE_SPOT ? board_face_up(board, pile) : 0;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, TRIPEAKS_STOCK, TRIPEAKS_WASTE);
    if (move.to != TRIPEAKS_WASTE)
        return N_("cards go to the waste");
    int gap = abs(card_rank(board_top(board, move.from)) - card_rank(board_top(board, move.to)));
    return gap == 1 || gap == KING - ACE ? NULL : N_("it must be one rank from the waste");
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move)) {
        draw_or_recycle(variant, board, TRIPEAKS_STOCK, TRIPEAKS_WASTE);
        board->streak = 0;
        return;
    }
    board_transfer(board, move.from, move.to, 1);
    board->score += POINTS_FIRST_CARD + POINTS_STREAK_STEP * board->streak++;
    if (PILES[move.from].row == 0) {
        int standing = board_start(board, TRIPEAKS_SPOT + TRIPEAKS_PEAKS);
        board->score += POINTS_PER_PEAK[TRIPEAKS_PEAKS - 1 - standing];
    }
    turn_uncovered(board);
}

static bool won(const Rules *rules, const Board *board) {
    (void)rules;
    return piles_empty(board, TRIPEAKS_SPOT, TRIPEAKS_SPOTS);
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
