#include "base/memory.h"
#include "engine/play.h"
#include "engine/record_text.h"
#include "engine/view.h"
#include "prove/solver.h"
#include "prove/stuck.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

static bool stuck(const Variant *variant, const Board *board) {
    View view = view_of_memory(variant, board);
    return is_stuck(variant, &view, &IN_PLAY);
}

#define NO_SPOTS "////////////////////////////"
#define FOUR_KINGS "/ KC / KD / KH / KS"

static const struct {
    VariantIndex variant;
    int recycles;
    bool stuck;
    const char *piles;
} CASES[] = {
    /* The stock must have been seen. */
    {KLONDIKE_DRAW1, 0, false, "3C 4C |/ ///// 2D | 9H"},
    {KLONDIKE_DRAW1, 1, true, "3C 4C |/ ///// 2D | 9H"},
    /* Drawing reaches the 8 one at a time, but not in threes. */
    {KLONDIKE_DRAW1, 1, false, "3C 8C 4C |/ ///// 2D | 9H"},
    {KLONDIKE_DRAW3, 1, true, "3C 8C 4C |/ ///// 2D | 9H"},
    /* The 8 has gone by, and comes again only if a pass is left. */
    {VEGAS_DRAW1, 0, true, "/ 8C 4C ///// 2D | 9H"},
    {VEGAS_DRAW3, 1, false, "/ 3C 5C 8C 4C ///// 2D | 9H"},
    {VEGAS_DRAW3, 2, true, "/ 3C 5C 8C 4C ///// 2D | 9H"},
    /* Shifting a card between twins is no progress, unless that frees another. */
    {KLONDIKE_DRAW1, 0, true, "////// 5D | 9H 8C / 6D | 9D"},
    {KLONDIKE_DRAW1, 0, false, "// / / AH 2H // 5D | 3H 2C / 6D | 3D"},
    /* A card may have to come back from its foundation. */
    {KLONDIKE_DRAW1, 0, false, "// AC 2C 3C //// 5D | 4H / 6D | 2H"},
    {KLONDIKE_DRAW1, 0, true, "// AC 2C 3C //// 5D | 4H / 6D | 2S"},

    {FREECELL, 0, true, "6C / 6D / 6H / 6S ///// AC 9H 8C / 9D / 3C / 3D" FOUR_KINGS},
    {FREECELL, 0, false, "6C / 6D / 6H / 6S ///// AC 8C / 9D / 3C / 3D" FOUR_KINGS},
    {SPIDER_2SUITS, 0, true,
     "// 2S | 9S 8H / 3S | 9H / 4S | 5S / 4S | 5S / 4S | 5H / 4H | 5H"
     "/ 2H | KS / 2H | KS / 3H | KH / 3H | KH"},
    {SPIDER_2SUITS, 0, false,
     "// 2S | 9S 8H / 3S | 9H / 4S | TS / 4S | 5S / 4S | 5H / 4H | 5H"
     "/ 2H | KS / 2H | KS / 3H | KH / 3H | KH"},
    {SPIDER_1SUIT, 0, false, "// KS QS JS TS 9S 8S 7S / 6S 5S 4S 3S 2S AS"},

    {PYRAMID, 1, false, "6H" NO_SPOTS "/ 7C 2D"},
    {PYRAMID, 2, true, "6H" NO_SPOTS "/ 7C 2D"},
    {PYRAMID, 1, true, "6H" NO_SPOTS "3C | 4C / 2D"},
    {PYRAMID, 0, false, "6H" NO_SPOTS "3C | 4C / 2D"},
    {TRIPEAKS, 0, true, "6H" NO_SPOTS "/ 9C"},
    {TRIPEAKS, 0, false, "KH" NO_SPOTS "/ AC"},
    {TRIPEAKS, 0, false, "6H" NO_SPOTS "2C | / 9C"},
    /* Won. */
    {TRIPEAKS, 0, false, NO_SPOTS "/ 9C"},
};

static Board board_of_case(int index) {
    const Rules *rules = VARIANTS[CASES[index].variant].rules;
    Board board = board_from_piles(CASES[index].piles);
    board.recycles = (uint8_t)CASES[index].recycles;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_FOUNDATION)
            board.highest[rules->piles[pile].number] = (uint8_t)board_count(&board, pile);
    return board;
}

TEST_EACH(stuck_is_as_the_rules_define_it, COUNT_OF(CASES)) {
    Board board = board_of_case(_i);
    ck_assert_int_eq(stuck(&VARIANTS[CASES[_i].variant], &board), CASES[_i].stuck);
}

TEST(only_a_new_high_counts_on_a_foundation) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1];
    Board board = board_from_piles("// AC 2C //// 5D | 4H 3C");
    board.highest[CLUBS] = 2;
    ck_assert(!stuck(variant, &board));
    board.highest[CLUBS] = 3;
    ck_assert(stuck(variant, &board));
}

TEST(without_memory_nothing_is_called_stuck) {
    Board board = board_of_case(1);
    ck_assert(!is_stuck(&VARIANTS[KLONDIKE_DRAW1], &(View){board}, &(Budget){0}));
}

static Record record_from(const char *name) {
    Text file = data_read(name);
    Record record;
    ck_assert(record_import(text_span(&file), &record, &(Error){""}));
    text_free(&file);
    return record;
}

TEST(yukon_is_stuck_however_many_ways_its_cards_can_be_swapped) {
    Record record = record_from("boards/yukon-stuck.txt");
    Board board = record_position(&record);
    ck_assert(stuck(&record.variant, &board));
    record_free(&record);
}

TEST(a_way_out_is_found_six_moves_deep) {
    Record record = record_from("boards/yukon-no-hint.txt");
    Board start = record_position(&record), board = start;
    ck_assert(!stuck(&record.variant, &board));
    View view = view_of_memory(&record.variant, &board);
    MoveList line = {0};
    stuck_way_out(&record.variant, &view, &IN_PLAY, &line);
    for (int i = 0; i < line.count; i++) {
        ck_assert_ptr_null(play_check(&record.variant, &board, line.items[i]));
        play_apply(&record.variant, &board, line.items[i]);
    }
    ck_assert(play_made_progress(&record.variant, &start, &board));
    move_list_free(&line);
    record_free(&record);
}

TEST(a_win_is_progress_though_every_foundation_has_been_full_before) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1];
    Board board = {0};
    for (Suit suit = CLUBS; suit <= SPADES; suit++) {
        for (int rank = ACE; rank <= KING; rank++)
            board_add(&board, play_home_pile(variant->rules) + (int)suit, card_make(rank, suit));
        board.highest[suit] = KING;
    }
    board_transfer(&board, play_home_pile(variant->rules), variant->rules->pile_count - 1, 1);
    ck_assert(!stuck(variant, &board));
}

TEST(a_stuck_game_that_is_too_large_to_search_is_lost_all_the_same) {
    Record record = record_from("boards/spider-stuck.txt");
    Board board = record_position(&record);
    ck_assert(stuck(&record.variant, &board));
    Budget budget = {.positions = 1000, .memory = IN_PLAY.memory};
    ck_assert_int_eq(solve(&record.variant, &board, &budget).verdict, VERDICT_UNWINNABLE);
    record_free(&record);
}
