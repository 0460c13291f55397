#include "engine/autoplay.h"
#include "engine/games/pyramid.h"
#include "engine/games/spider.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

static Error verdict_on(VariantIndex variant, const Board *board, const char *text) {
    Move move;
    Error error = {"legal"};
    notation_parse(&VARIANTS[variant], board, span_of(text), &move, &error);
    return error;
}

#define assert_verdict(variant, board, move, expected)                                             \
    assert_contains(verdict_on(variant, &(board), move).message, expected)

TEST(a_freecell_run_needs_room_and_its_target_does_not_count) {
    Board board =
        board_from_piles("KC / KD / KH / / / / / / 9S 8H 7S 6H / TD / / 3D 2C / 2D / 2H / 2S / 3C");
    assert_verdict(FREECELL, board, "1-2", "legal");
    assert_verdict(FREECELL, board, "1-3:2", "legal");
    assert_verdict(FREECELL, board, "1-3:3", "too few free cells");
    board_play(&VARIANTS[FREECELL], &board, "4-c");
    assert_verdict(FREECELL, board, "1-2", "too few free cells");
}

TEST(freecell_keeps_its_foundations_and_one_card_a_cell) {
    Board board = board_from_piles("KC / KD / KH / KS / AC / / / / 2H / 9S 8H / 5C 9D");
    assert_verdict(FREECELL, board, "fC-1", "those cards have left play");
    assert_verdict(FREECELL, board, "1-c", "no cell is free");
    assert_verdict(FREECELL, board, "1-c2", "that cell is taken");
    assert_verdict(FREECELL, board, "3-4:2", "only a run of alternating colours moves");
    assert_verdict(FREECELL, board, "d", "no stock");
    board_play(&VARIANTS[FREECELL], &board, "c1-4");
    assert_verdict(FREECELL, board, "2-c1:2", "a cell holds one card");
}

TEST(a_bare_move_takes_the_longest_run_and_a_count_takes_fewer) {
    const Variant *variant = &VARIANTS[SPIDER_2SUITS];
    Board longest = board_from_piles("/ / 9H 8S 7S 6S"), exact = longest;
    assert_verdict(SPIDER_2SUITS, longest, "1-2:4", "only a run of one suit moves");
    ck_assert_str_eq(
        notation_format(variant, &exact, move_make(SPIDER_COLUMN, SPIDER_COLUMN + 9, 1)).text,
        "1-10:1");
    board_play(variant, &longest, "1-10");
    board_play(variant, &exact, "1-0:1");
    ck_assert_int_eq(board_count(&longest, SPIDER_COLUMN + 9), 3);
    ck_assert_int_eq(board_count(&exact, SPIDER_COLUMN + 9), 1);
}

TEST(a_full_spider_run_leaves_by_itself_and_turns_a_card) {
    Board board = board_from_piles("/ / 5H | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / 4H | 2S AS");
    board.score = 500;
    board_play(&VARIANTS[SPIDER_2SUITS], &board, "2-1");
    ck_assert_int_eq(board_count(&board, SPIDER_RUNS), KING);
    ck_assert_int_eq(board_total_face_down(&board), 0);
    ck_assert_int_eq(board.score, 599);
    ck_assert_int_eq(board.moves, 1);
}

TEST(spider_deals_onto_an_empty_column_only_with_fewer_than_ten_cards_left) {
    const Variant *variant = &VARIANTS[SPIDER_1SUIT];
    Board board = board_numbered(variant, 1);
    board_transfer(&board, SPIDER_COLUMN, SPIDER_COLUMN + 1, 6);
    assert_verdict(SPIDER_1SUIT, board, "d", "fill every column");
    for (int column = 1; column < SPIDER_COLUMNS; column++)
        board_transfer(&board, SPIDER_COLUMN + column, SPIDER_RUNS,
                       board_count(&board, SPIDER_COLUMN + column) - 1);
    board_play(variant, &board, "d");
    ck_assert_int_eq(board_count(&board, SPIDER_COLUMN), 1);
    ck_assert_int_eq(board_count(&board, SPIDER_STOCK), 40);
}

static Board spots(const char *cards, const char *stock_and_waste) {
    Text piles = {0};
    Span rest = span_of(cards), word;
    for (int spot = 0; spot < PYRAMID_SPOTS; spot++) {
        if (span_next_word(&rest, &word))
            text_add_span(&piles, word);
        text_add(&piles, "/");
    }
    text_add(&piles, stock_and_waste);
    Board board = board_from_piles(piles.bytes);
    text_free(&piles);
    return board;
}

TEST(pyramid_pairs_only_free_cards_and_scores_its_rows) {
    Board board = spots("6H 7C KS", "2D | 7D / 6S");
    assert_verdict(PYRAMID, board, "6H+7C", "the six of hearts is not free");
    assert_verdict(PYRAMID, board, "7C+6H", "the six of hearts is not free");
    assert_verdict(PYRAMID, board, "7C+7D", "must add up to 13");
    assert_verdict(PYRAMID, board, "7C", "only a King leaves alone");
    assert_verdict(PYRAMID, board, "2D+JD", "the two of diamonds is not free");
    assert_verdict(PYRAMID, board, "7D+6S", "legal");
    board_play(&VARIANTS[PYRAMID], &board, "ks 7c+6s");
    ck_assert_int_eq(board.score, 5 + 5 + 250);
    board_play(&VARIANTS[PYRAMID], &board, "7D+6H");
    ck_assert_int_eq(board.score, 260 + 5 + 500);
    ck_assert(rules_won(&PYRAMID_RULES, &board));
}

TEST(pyramids_third_pass_is_its_last) {
    Board board = spots("6H", "7D /");
    board_play(&VARIANTS[PYRAMID], &board, "d d d d");
    ck_assert_int_eq(board_face_up(&board, PYRAMID_STOCK), 1);
    board_play(&VARIANTS[PYRAMID], &board, "d");
    assert_verdict(PYRAMID, board, "d", "that was the last pass");
    assert_verdict(PYRAMID, board, "6H+7D", "legal");
}

TEST(tripeaks_wraps_from_king_to_ace_and_scores_streaks_and_peaks) {
    Board board = spots("KH AS 5C", "4D | / AD");
    assert_verdict(TRIPEAKS, board, "AS", "one rank from the waste");
    board_play(&VARIANTS[TRIPEAKS], &board, "KH AS");
    ck_assert_int_eq(board.score, 100 + 500 + 300 + 1000);
    board_play(&VARIANTS[TRIPEAKS], &board, "d");
    assert_verdict(TRIPEAKS, board, "d", "the stock is used up");
    board_play(&VARIANTS[TRIPEAKS], &board, "5C");
    ck_assert_int_eq(board.score, 1900 + 100 + 5000);
    ck_assert(rules_won(VARIANTS[TRIPEAKS].rules, &board));
}

TEST(tripeaks_deals_ten_cards_up_then_the_waste_then_the_stock) {
    const Variant *variant = &VARIANTS[TRIPEAKS];
    Deal deal = deal_numbered(variant, 1);
    Board board = deal_board(variant, &deal);
    ck_assert_int_eq(board_total_face_down(&board), 18 + 23);
    ck_assert_int_eq(board_top(&board, rules_find_pile(VARIANTS[TRIPEAKS].rules, PILE_WASTE, 0)),
                     deal.cards[28]);
    ck_assert_int_eq(board_top(&board, rules_find_pile(VARIANTS[TRIPEAKS].rules, PILE_STOCK, 0)),
                     deal.cards[29]);
}
