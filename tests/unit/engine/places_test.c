#include "engine/places.h"

#include "base/memory.h"
#include "engine/finish.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

/* The worthwhile places of a pile's last card, in order. */
static const struct {
    const char *variant, *piles;
    int from;
    const char *places;
} CASES[] = {
    {"klondike-draw1", "/ 2H / / / AH / / / 3S / 3C", 1, "w-f w-2 w-3"},
    {"klondike-draw1", "/ / / / / / / 3S / 9C | KD /", 8, "3-1"},
    {"klondike-draw1", "/ / / / / / / 3S / KS", 8, ""},
    /* The 3 of spades can go up, so it is left free. */
    {"klondike-draw1", "/ 2H / / / / AS 2S / 3S / 3C", 1, "w-2 w-1"},
    /* The whole run turns a card over, and its last card alone gains nothing. */
    {"klondike-draw1", "/ / / / / / 4C | 8H 7S / 8D / 9C", 6, "1-3 1-2"},
    {"freecell", "KC / / / / / / / / 2C 7S / / / 8H", 8, "1-4 1-2 1-c2"},
    {"spider-2suits", "/ / KH 7S / / 9H 8H / 8H / 8S / 9S 8S", 2, "1-6 1-5 1-4 1-3 1-2"},
    {"yukon", "/ / / / 4C | 9D 2C 7S / 8H / TS", 4, "1-2 1-3"},
};

TEST_EACH(places_come_best_first, COUNT_OF(CASES)) {
    const Variant *variant = variant_named(CASES[_i].variant);
    Board board = board_from_piles(CASES[_i].piles);
    View view = view_of_table(&board);
    Places places = places_for(variant, &view, CASES[_i].from, 1, false);
    Span rest = span_of(CASES[_i].places), word;
    int count = 0;
    for (; span_next_word(&rest, &word); count++) {
        Move move;
        Error error;
        ck_assert_msg(notation_parse(variant, &board, word, &move, &error), "%s", error.message);
        ck_assert_int_eq(places.moves[count].to, move.to);
    }
    ck_assert_int_eq(places.worthwhile, count);
}

TEST_EACH(the_exact_places_are_the_legal_moves, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Board board = board_numbered(variant, 3);
    Rng rng = {3};
    for (int round = 0; round < 60; round++, board_play_random(variant, &board, &rng, 1)) {
        View view = view_of_table(&board);
        Move legal[MAX_LEGAL_MOVES];
        for (int i = play_list(variant, &board, legal); i-- > 0;) {
            Move move = legal[i];
            if (move_is_draw(move))
                continue;
            Places places = places_for(variant, &view, move.from, move.count, true);
            bool listed = false;
            for (int at = 0; at < places.count; at++) {
                ck_assert_ptr_null(play_check(variant, &board, places.moves[at]));
                ck_assert_int_eq(places.moves[at].count, move.count);
                listed |= move_equal(places.moves[at], move);
            }
            ck_assert(listed);
        }
    }
}

#define RUN " KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS "
#define THREE_RUNS RUN RUN RUN

static const struct {
    const char *game, *piles;
    bool certain;
} ENDINGS[] = {
    {"spiderette", "/" THREE_RUNS "/ 5C 4C KC QC JC / AC TC 9C 8C 7C 6C / 3C 2C", true},
    {"spiderette", "/" THREE_RUNS "/ 5C | 4C KC QC JC / AC TC 9C 8C 7C 6C / 3C 2C", false},
    {"spiderette", "AC |/" THREE_RUNS "/ KC QC JC TC 9C 8C 7C 6C / 5C 4C 3C 2C", false},
    {"scorpion", "/" THREE_RUNS "/ 5C 4C KC QC JC / AC TC 9C 8C 7C 6C / 3C 2C", true},
    {"scorpion", "/" THREE_RUNS "/ KC QC JC TC 9C 8C 7C 6C 5C 3C 4C 2C AC", false},
    /* One run must be split to lengthen another. */
    {"spider-1suit",
     "/" THREE_RUNS THREE_RUNS
     "/ KS QS JS TS 9S 8S 7S 6S 5S / 7S 6S 5S 4S 3S 2S AS / KS QS JS TS 9S 8S / 4S 3S 2S AS",
     true},
};

TEST_EACH(a_game_of_runs_is_certain_once_joining_them_wins, COUNT_OF(ENDINGS)) {
    const Variant *variant = variant_named(ENDINGS[_i].game);
    Board board = board_from_piles(ENDINGS[_i].piles);
    View view = view_of_table(&board);
    ck_assert_int_eq(finish_is_certain(variant, &view), ENDINGS[_i].certain);
    while (ENDINGS[_i].certain && !rules_won(variant->rules, &board)) {
        Move move = finish_next_move(variant, &(View){board});
        ck_assert_ptr_null(play_check(variant, &board, move));
        play_apply(variant, &board, move);
    }
}

TEST_EACH(a_finish_is_certain_only_where_every_card_can_be_drawn_again, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Board board = board_numbered(variant, 1);
    ck_assert(!finish_is_certain(variant, &(View){board}));
    if (variant->rules != VARIANTS[KLONDIKE_DRAW1].rules)
        return;
    /* Every card goes to the stock, and then comes out in a shuffled order. */
    for (int pile = 1; pile < variant->rules->pile_count; pile++) {
        board.face_down[pile] = 0;
        board_transfer(&board, pile, 0, board_count(&board, pile));
    }
    board.face_down[0] = (uint8_t)board_count(&board, 0);
    bool certain = finish_is_certain(variant, &(View){board});
    ck_assert(certain == variant_equal(variant, &VARIANTS[KLONDIKE_DRAW1]));
    while (certain && !rules_won(variant->rules, &board)) {
        View view = view_of_table(&board);
        Move move = finish_next_move(variant, &view);
        ck_assert_ptr_null(play_check(variant, &board, move));
        play_apply(variant, &board, move);
    }
}
