#include "base/memory.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "prove/tidy.h"
#include "support/boards.h"
#include "support/test.h"

static const struct {
    const char *line, *tidied;
} CASES[] = {
    {"1-c1 c1-2", "1-2"},
    {"2-c1 3-c2 c1-2", "3-c2"},
    {"1-2 4-c1 2-4", "4-c1 1-4"},                   /* the 8 has to wait for its 9 */
    {"1-c1 1-c2 c1-2", "1-2 1-c2"},                 /* the 8 has to go first */
    {"1-2 3-2 2-5:2", "3-1 1-5:2"},                 /* the 7 follows the 8 */
    {"1-c1 1-c2 4-c3 c1-4", "1-c1 1-c2 4-c3 c1-4"}, /* the cell is needed */
};

TEST_EACH(detours_are_cut_out, COUNT_OF(CASES)) {
    const Variant *variant = &VARIANTS[FREECELL];
    const Board start = board_from_piles("//////// KD QD 8H / 9S / KH 7C / 9C JD");
    Board board = start;
    MoveList line = {0};
    for (Span rest = span_of(CASES[_i].line), word; span_next_word(&rest, &word);) {
        Move move;
        Error error;
        ck_assert_msg(notation_parse(variant, &board, word, &move, &error), "%s", error.message);
        move_list_add(&line, move);
        play_apply(variant, &board, move);
    }
    tidy_line(variant, &start, &line);
    Text text = {0};
    notation_format_line(variant, &start, &line, &text);
    ck_assert_str_eq(text_string(&text), CASES[_i].tidied);
    text_free(&text);
    move_list_free(&line);
}
