#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "engine/view.h"
#include "explain/hint.h"
#include "prove/stuck.h"
#include "support/boards.h"
#include "support/hints.h"
#include "support/test.h"
#include "unit/prove/klondike/positions.h"

#include <string.h>

enum { LONGEST_GAME = 800, FORGETFUL_MOVES = 40 };

typedef enum { BY_HAND, WITH_AUTOPLAY, FORGETTING_THE_PLAN, MANNERS } Manner;

static const Budget HINT_BUDGET = {.memory = (size_t)64 * MEGABYTE};

static HintList hints_for(const Variant *variant, const Board *board, HintPlan *plan) {
    View view = view_of_memory(variant, board);
    HintList hints = hint_find(variant, &view, plan, &HINT_BUDGET);
    for (int i = 0; i < hints.count; i++)
        ck_assert(!play_check(variant, board, hints.items[i].move));
    return hints;
}

/* Returns whether the hints win. If not, they must have left no progress to make. */
static bool play_on_hints(const Variant *variant, Board board, Manner manner) {
    HintPlan plan = {0};
    CardSet spared = 0;
    int forgotten = 0;
    for (HintList hints; (hints = hints_for(variant, &board, &plan)).count > 0;) {
        ck_assert_int_lt(board.moves, LONGEST_GAME);
        Move move = hints.items[0].move;
        bool taken_back = rules_pile_kind(variant->rules, move.from) == PILE_FOUNDATION;
        spared = taken_back ? spared | card_set_of(board_top(&board, move.from)) : 0;
        do
            play_apply(variant, &board, move);
        while (manner == WITH_AUTOPLAY && autoplay_safe_move(variant, &board, spared, &move));
        if (manner == FORGETTING_THE_PLAN && forgotten++ < FORGETFUL_MOVES)
            plan = (HintPlan){0};
    }
    View view = view_of_memory(variant, &board);
    ck_assert(rules_won(variant->rules, &board) || is_stuck(variant, &view, &HINT_BUDGET));
    return rules_won(variant->rules, &board);
}

TEST_EACH(following_klondike_hints_ends_won_or_stuck, (KLONDIKE_VARIANTS * MANNERS)) {
    const Variant *variant = &VARIANTS[_i / MANNERS];
    Rng rng = {(uint64_t)_i};
    play_on_hints(variant, position_midgame(variant, &rng), (Manner)(_i % MANNERS));
    for (int i = 0; i < 3; i++)
        play_on_hints(variant, position_late(variant, &rng, 22), (Manner)(_i % MANNERS));
}

TEST_EACH(klondike_hints_win_games, 2) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1 + _i];
    int won = 0;
    for (uint32_t number = 1; number <= 8 && won < 2; number++)
        won += play_on_hints(variant, board_numbered(variant, number), BY_HAND);
    ck_assert_int_eq(won, 2);
}

TEST_EACH(shuffling_the_unseen_cards_changes_no_klondike_hint, KLONDIKE_VARIANTS) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {5};
    for (int round = 0; round < 10; round++) {
        Board board = position_midgame(variant, &rng);
        View view = view_of_memory(variant, &board);
        Board other = view_guess(variant, &view, &rng);
        HintList hints = hints_for(variant, &board, &(HintPlan){0});
        HintList again = hints_for(variant, &other, &(HintPlan){0});
        ck_assert_int_eq(again.count, hints.count);
        for (int i = 0; i < hints.count; i++) {
            ck_assert(move_equal(again.items[i].move, hints.items[i].move));
            assert_same_words(variant, &again.items[i], &hints.items[i]);
        }
    }
}

static void assert_hint(const Board *board, int place, const char *move, const char *why) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    HintList hints = hints_for(variant, board, &(HintPlan){0});
    ck_assert_int_gt(hints.count, place);
    ck_assert_str_eq(notation_format(variant, board, hints.items[place].move).text, move);
    assert_reason(variant, &hints.items[place], why);
}

TEST(klondike_hints_give_reasons_and_alternatives) {
    Board board = position_ending("KS |// //// QS | JS / TS | 9S");
    assert_hint(&board, 0, "2-f", "turns a card in column 2");
    assert_hint(&board, 1, "d", "9♠ can turn a card later; first see what the stock offers");
}

TEST(a_klondike_hint_takes_cards_back_to_turn_one_over) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Board board = position_ending("////// KS / QS / TS | JS");
    HintList hints = hints_for(variant, &board, &(HintPlan){0});
    assert_reason(variant, hints.items, "the first of 3 moves to turn a card in column 3");
    /* Autoplay would like each of these cards back. */
    board = position_ending("////// KC / TC // JC / 8C QC | 9C");
    ck_assert(play_on_hints(variant, board, WITH_AUTOPLAY));
}

TEST(a_dead_klondike_position_gives_no_hint) {
    /* The stock can be drawn for ever, but the Ace never comes to the top. */
    Board board = position_ending("/ AS 2S 3S ///// 4S / 5S / 6S / 7S / 8S / TS | 9S / KS QS | JS");
    ck_assert_int_eq(hints_for(&VARIANTS[KLONDIKE_DRAW3], &board, &(HintPlan){0}).count, 0);
    ck_assert_int_gt(hints_for(&VARIANTS[KLONDIKE_DRAW1], &board, &(HintPlan){0}).count, 0);
}
