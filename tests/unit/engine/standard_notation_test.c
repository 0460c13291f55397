#include "base/memory.h"
#include "engine/standard_notation.h"
#include "support/boards.h"
#include "support/test.h"

/* Cell a holds 8S. Column 1 ends in a run of eleven, 2 in a black King, 3 in AC; the rest are
 * empty. */
#define TABLE "8S////////2C QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H/KS/9D AC"

static const char *const MOVES[][2] = {
    {"3b", "3-c2"},
    {"3B", "3-c2"},
    {"a4", "c1-4"},
    {"ad", "c1-c4"},
    {"3h", "3-f"},
    {"12", "1-2:11"},
    {"12vb", "1-2:11"},
    {"14", "1-4:1"},
    {"14v1", "1-4:1"},
    {"14v8", "1-4:8"},
    {"14vA", "1-4:10"},
    {"31", "3-1"},
    {"3a", "that cell is taken"},
    {"3e", "there is no cell 'e'"},
    {"91", "there is no column '9'"},
    {"h1", "nothing leaves the foundations"},
    {"12v2", "it must go on a card one rank higher"},
    {"1hv2", "cards go up one at a time"},
    {"14v10", "the count after v is in hexadecimal, from 1 to d"},
    {"14v", "the count after v is in hexadecimal, from 1 to d"},
};

TEST_EACH(a_standard_move_is_the_same_as_ours_or_says_why_not, COUNT_OF(MOVES)) {
    const Variant *variant = &VARIANTS[FREECELL];
    Board board = board_from_piles(TABLE);
    Move move;
    Error error;
    bool legal =
        standard_parse(variant, &board, span_of(MOVES[_i][0]), NOTATION_STANDARD, &move, &error);
    ck_assert_str_eq(legal ? notation_format(variant, &board, move).text : error.message,
                     MOVES[_i][1]);
}

TEST(a_count_is_written_only_for_a_run_to_an_empty_column) {
    const Variant *variant = &VARIANTS[FREECELL];
    Board board = board_from_piles(TABLE);
    Move moves[] = {move_make(8, 9, 11), move_make(9, 11, 12), move_make(0, 12, 1),
                    move_make(8, 3, 1)};
    Text text = {0};
    standard_format_line(variant, &board, &(MoveList){moves, COUNT_OF(moves), 0}, NOTATION_STANDARD,
                         &text);
    ck_assert_str_eq(text.bytes, "12 24vc a5 1d 3h dh");
    text_clear(&text);
    moves[0] = move_make(8, 15, 1);
    moves[1] = move_make(15, 8, 1);
    moves[2] = move_make(8, 15, 11);
    standard_format_line(variant, &board, &(MoveList){moves, 3, 0}, NOTATION_RUNS, &text);
    ck_assert_str_eq(text.bytes, "18v1 81 18 3h 1h");
    text_free(&text);
}
