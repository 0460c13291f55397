#include "base/memory.h"
#include "engine/games/spider.h"
#include "engine/play.h"
#include "prove/spider/stretches.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

static const Budget IN_PLAY = {.positions = 20000, .memory = (size_t)64 * MEGABYTE};

/* Dead endings with too many rearrangements to list. Every rank of a suit is within reach. */
static const char *const DEAD[] = {
    "// 2S | KS / 9S 8S QH JH / 2S | KH 8H 4H 3S 2S"
    "/ 2S | TS KH QS JS TS TS 9S 8S 7S 6H 5H 4H 3H 2H AH"
    "/ 2S | KH QH AH JH TH 9H 8H 7H 6S 5S 4S 3S 2S AS / 6H 5H 4H"
    "/ 2S | 8H 4S 3S 2S AS KS QH JH TH 9S 8S 7S 6S 5S 4S 3S"
    "/ 2S | AS 5H 4S 3H 2H AH 2S KS QS JS / KS QS / 8S",

    "// 2S | 9H 8H 7S 6H 8H 7H 6H 5H 4H 3S 2S AS 8S 7S / 2S | 5S"
    "/ 2S | 6H 4S KH QH JH TH 6S 5S 7S 6S 5S 4S / 2S | 2H KH QH JH TH KS / 2S | 2H AH 9H"
    "/ 2S | 2S QH JS TS 9S 8S 4H / 2S | 5H / 2S | JH AS 4H 3S 2S AS KS QH 8S 3H 2H"
    "/ 2S | 2S AS 6H 5H 4H 3H 2H AH / 2S | KS QS JS TS 9S 8S JH KH",
};

static bool blocked(const Board *board) {
    View view = view_of_table(board);
    return spider_stretches_blocked(&view, &IN_PLAY);
}

TEST_EACH(a_dead_table_is_blocked, COUNT_OF(DEAD)) {
    Board board = board_from_piles(DEAD[_i]);
    ck_assert(blocked(&board));
}

TEST(two_cards_cannot_wait_in_one_empty_column) {
    Board board = board_from_piles("// 3S | 9S 8H / KS / KS / KS / KS / KH / KH / KH / KH");
    ck_assert(blocked(&board));
    board = board_from_piles("// 3S | 9S 8H / KS / KS / KS / KS / KH / KH / KH");
    ck_assert(!blocked(&board));
}

static bool makes_progress(const Variant *variant, const Board *before, Move move,
                           const Board *after) {
    (void)after;
    return play_is_progress(variant, before, move);
}

static int face_up_card(const Board *board, Rng *rng) {
    int pile = SPIDER_COLUMN + rng_below(rng, SPIDER_COLUMNS);
    return board->ends[pile] - 1 - rng_below(rng, board_face_up(board, pile));
}

/* Swapping a few cards of a dead table gives tables that are close calls. */
TEST_EACH(a_table_with_progress_in_it_is_never_blocked, COUNT_OF(DEAD)) {
    Rng rng = {1};
    int alive = 0;
    for (int trial = 0; trial < 60; trial++) {
        Board board = board_from_piles(DEAD[_i]);
        for (int swaps = 1 + trial % 6; swaps > 0; swaps--) {
            int a = face_up_card(&board, &rng), b = face_up_card(&board, &rng);
            Card card = board.cards[a];
            board.cards[a] = board.cards[b];
            board.cards[b] = card;
        }
        if (brute_force(&VARIANTS[SPIDER_2SUITS], &board, makes_progress, 400) ==
            VERDICT_WINNABLE) {
            ck_assert(!blocked(&board));
            alive++;
        }
    }
    ck_assert_int_gt(alive, 0);
}
