#include "engine/autoplay.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"

#include <stdlib.h>

TEST(recorded_wins_reach_their_scores_and_finish_after_the_last_move) {
    Table wins = table_read("klondike-wins.tsv");
    ck_assert_int_eq(wins.count, 40);
    for (int i = 0; i < wins.count; i++) {
        const char **row = wins.rows[i];
        const Variant *variant = &VARIANTS[row[0][0] == '1' ? KLONDIKE_DRAW1 : KLONDIKE_DRAW3];
        Board board = board_from_deal(variant, row[1]);
        for (Span rest = span_of(row[2]), word; span_next_word(&rest, &word);) {
            ck_assert(!autoplay_can_finish(variant, &board));
            board_play(variant, &board, excerpt_of(word).text);
        }
        ck_assert(autoplay_can_finish(variant, &board));
        for (Move move; autoplay_finish_move(variant, &board, &move);)
            play_apply(variant, &board, move);
        ck_assert(rules_won(variant->rules, &board));
        ck_assert_int_eq(board.score, strtol(row[3], NULL, 10));
    }
    table_free(&wins);
}

TEST(freecell_deals_are_numbered_as_microsofts) {
    Table deals = table_read("freecell-deals.tsv");
    ck_assert_int_eq(deals.count, 6);
    for (int i = 0; i < deals.count; i++) {
        Board numbered =
            board_numbered(&VARIANTS[FREECELL], (uint32_t)strtol(deals.rows[i][0], NULL, 10));
        Board listed = board_from_deal(&VARIANTS[FREECELL], deals.rows[i][1]);
        ck_assert(board_same_cards(&numbered, &listed));
    }
    table_free(&deals);
}
