#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "engine/view.h"
#include "play/plan.h"
#include "support/boards.h"
#include "support/hints.h"
#include "support/test.h"

/* The variants other than Klondike's, which have tests of their own. */
#define HINTED (STANDARD_VARIANT_COUNT - FREECELL)

enum { LONGEST_GAME = 1000 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

static HintList checked_hints(const Variant *variant, const Board *board, HintPlan *plan) {
    View view = view_of_memory(variant, board);
    HintList hints = hint_find(variant, &view, plan, &IN_PLAY);
    for (int i = 0; i < hints.count; i++) {
        Hint hint = hints.items[i];
        ck_assert_ptr_null(play_check(variant, board, hint.move));
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert(!move_equal(hints.items[earlier].move, hint.move));
    }
    return hints;
}

/* Returns whether the hints win. */
static bool follow_hints(const Variant *variant, Board board, bool autoplay) {
    HintPlan plan = {0};
    for (HintList hints; (hints = checked_hints(variant, &board, &plan)).count > 0;) {
        ck_assert_int_lt(board.moves, LONGEST_GAME);
        play_apply(variant, &board, hints.items[0].move);
        for (Move move; autoplay && autoplay_safe_move(variant, &board, 0, &move);)
            play_apply(variant, &board, move);
    }
    return rules_won(variant->rules, &board);
}

TEST_EACH(following_hints_ends_even_after_bad_play, HINTED) {
    const Variant *variant = &VARIANTS[FREECELL + _i];
    Rng rng = {1};
    for (uint32_t number = 1; number <= 2; number++) {
        Board board = board_numbered(variant, number);
        board_play_random(variant, &board, &rng, 15 * (int)number);
        follow_hints(variant, board, number % 2);
    }
}

TEST_EACH(hints_win_easy_deals, 3) {
    static const VariantIndex EASY[] = {SPIDER_1SUIT, PYRAMID, TRIPEAKS};
    const Variant *variant = &VARIANTS[EASY[_i]];
    uint32_t number = 1;
    while (!follow_hints(variant, board_numbered(variant, number), false))
        ck_assert_uint_lt(number++, 5);
}

TEST_EACH(freecell_hints_win_with_autoplay_and_without, 2) {
    const Variant *variant = &VARIANTS[FREECELL];
    for (uint32_t number = 1; number <= 20; number++)
        ck_assert(follow_hints(variant, board_numbered(variant, number), _i));
    ck_assert(!follow_hints(variant, board_numbered(variant, 11982), _i));
}

TEST(a_freecell_plan_survives_autoplay) {
    const Variant *variant = &VARIANTS[FREECELL];
    for (uint32_t number = 1; number <= 100; number++) {
        Board board = board_numbered(variant, number);
        HintPlan plan = {0};
        Move move = checked_hints(variant, &board, &plan).items[0].move;
        do {
            do
                play_apply(variant, &board, move);
            while (autoplay_safe_move(variant, &board, 0, &move));
        } while (plan_next(variant, &plan, &(View){board}, &move));
        ck_assert(rules_won(variant->rules, &board));
    }
}

TEST(a_plan_is_dropped_when_the_player_strays) {
    const Variant *variant = &VARIANTS[FREECELL];
    Board start = board_numbered(variant, 1), kept = start, strayed = start;
    Move moves[] = {move_make(8, 0, 1), move_make(9, 1, 1)}, next;
    HintPlan plan;
    plan_set(&plan, &(View){start}, moves, COUNT_OF(moves));
    board_play(variant, &kept, "1-c1");
    ck_assert(plan_next(variant, &plan, &(View){kept}, &next) && move_equal(next, moves[1]));
    board_play(variant, &strayed, "3-c1");
    ck_assert(!plan_next(variant, &plan, &(View){strayed}, &next));
    ck_assert(!plan_next(variant, &plan, &(View){kept}, &next));
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_cancelled_hint_leaves_no_plan) {
    const Variant *variant = &VARIANTS[SPIDER_1SUIT];
    Board board = board_numbered(variant, 1);
    View view = view_of_memory(variant, &board);
    HintPlan plan = {0};
    hint_find(variant, &view, &plan, &(Budget){.memory = IN_PLAY.memory, .should_stop = always});
    ck_assert_int_eq(plan.count, 0);
}

TEST_EACH(shuffling_the_unseen_cards_changes_no_hint, HINTED) {
    const Variant *variant = &VARIANTS[FREECELL + _i];
    Rng rng = {2};
    Board board = board_numbered(variant, 7);
    for (int round = 0; round < 8; round++, board_play_random(variant, &board, &rng, 4)) {
        View view = view_of_memory(variant, &board);
        Board shuffled = view_guess(variant, &view, &rng);
        HintList first = checked_hints(variant, &board, &(HintPlan){0});
        HintList second = checked_hints(variant, &shuffled, &(HintPlan){0});
        ck_assert_int_eq(first.count, second.count);
        for (int i = 0; i < first.count; i++) {
            ck_assert(move_equal(first.items[i].move, second.items[i].move));
            assert_same_words(variant, &first.items[i], &second.items[i]);
        }
    }
}
