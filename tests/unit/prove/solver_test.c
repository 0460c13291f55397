#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/games/spider.h"
#include "engine/play.h"
#include "prove/solver.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

/* The variants that use the shared search. */
#define SEARCHED (STANDARD_VARIANT_COUNT - FREECELL)

static const Budget AMPLE = {.positions = 2000000, .memory = (size_t)256 * MEGABYTE};

/* Also checks that a win has a legal line, which stops as soon as the game is over. */
static Verdict checked_verdict(const Variant *variant, Board board, const Budget *budget) {
    Solution solution = solve(variant, &board, budget);
    ck_assert(solution.positions <= budget->positions);
    for (int i = 0; i < solution.line.count; i++) {
        ck_assert(!is_over(variant, &board) &&
                  !play_check(variant, &board, solution.line.items[i]));
        play_apply(variant, &board, solution.line.items[i]);
    }
    ck_assert_int_eq(is_over(variant, &board), solution.verdict == VERDICT_WINNABLE);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* The first deal after `*number` that is quickly won. */
static Board next_winnable(const Variant *variant, uint32_t *number) {
    Budget rough = {.positions = 20000, .memory = AMPLE.memory, .rough = true};
    for (;;) {
        ck_assert_uint_lt(*number, 200);
        Board board = board_numbered(variant, ++*number);
        if (checked_verdict(variant, board, &rough) == VERDICT_WINNABLE)
            return board;
    }
}

/* Part of the way along a winning line, and then astray. */
static Board position_near(const Variant *variant, Board board, const MoveList *line, Rng *rng) {
    int along = line->count - 1 - rng_below(rng, 1 << rng_below(rng, 8));
    for (int i = 0; i < along; i++)
        play_apply(variant, &board, line->items[i]);
    static const int STRAYING[] = {2, 10, 40, 400};
    board_play_random(variant, &board, rng,
                      rng_below(rng, STRAYING[rng_below(rng, COUNT_OF(STRAYING))]));
    return board;
}

TEST_EACH(verdicts_agree_with_brute_force, SEARCHED) {
    const Variant *variant = &VARIANTS[FREECELL + _i];
    Budget brief = {.positions = 3000, .memory = AMPLE.memory};
    Rng rng = {1};
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    uint32_t number = 0;
    for (int deals = 0; deals < 2 || (deals < 10 && !agreed[VERDICT_UNWINNABLE]); deals++) {
        Board start = next_winnable(variant, &number);
        Solution win = solve(variant, &start, &AMPLE);
        for (int i = 0; i < 60; i++) {
            Board board = position_near(variant, start, &win.line, &rng);
            if (is_over(variant, &board))
                continue;
            Verdict expected = brute_force(variant, &board, ends_game, (int)brief.positions);
            Verdict found = checked_verdict(variant, board, expected ? &AMPLE : &brief);
            if (expected != VERDICT_UNKNOWN)
                ck_assert_int_eq(found, expected);
            agreed[expected]++;
        }
        move_list_free(&win.line);
    }
    ck_assert_int_gt(agreed[VERDICT_WINNABLE], 0);
    ck_assert_int_gt(agreed[VERDICT_UNWINNABLE], 0);
}

TEST(freecell_deal_11982_is_lost_and_its_neighbours_are_not) {
    const Variant *variant = &VARIANTS[FREECELL];
    for (uint32_t number = 11900; number <= 12000; number++)
        ck_assert_int_eq(checked_verdict(variant, board_numbered(variant, number), &AMPLE),
                         number == 11982 ? VERDICT_UNWINNABLE : VERDICT_WINNABLE);
}

TEST_EACH(a_rough_line_still_wins, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Budget rough = {.positions = 20000, .memory = AMPLE.memory, .rough = true};
    for (uint32_t number = 1;
         checked_verdict(variant, board_numbered(variant, number), &rough) != VERDICT_WINNABLE;)
        ck_assert_uint_lt(number++, 20);
}

TEST(pyramid_counts_the_passes) {
    const Variant *variant = &VARIANTS[PYRAMID];
    Board board = board_from_piles("6H //////////////////////////// / 7C 2D");
    board.recycles = 1;
    ck_assert_int_eq(checked_verdict(variant, board, &AMPLE), VERDICT_WINNABLE);
    board.recycles = 2;
    ck_assert_int_eq(checked_verdict(variant, board, &AMPLE), VERDICT_UNWINNABLE);
}

TEST(spider_splits_a_run_to_fill_the_columns_for_a_deal) {
    const Variant *variant = &VARIANTS[SPIDER_1SUIT];
    Board board = board_from_piles("AS 2S 3S 4S 5S 6S 7S 8S 9S TS |/"
                                   "/ KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / KS QS JS");
    while (board.ends[MAX_PILES - 1] < MAX_CARDS)
        board_add(&board, SPIDER_RUNS, card_named("AS"));
    ck_assert_int_eq(checked_verdict(variant, board, &AMPLE), VERDICT_WINNABLE);
}

TEST(a_game_that_is_over_needs_no_moves) {
    const Variant *variant = &VARIANTS[TRIPEAKS];
    Board board = board_from_piles("//////////////////////////// / 7C");
    ck_assert_int_eq(checked_verdict(variant, board, &(Budget){0}), VERDICT_WINNABLE);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST_EACH(a_limit_gives_unknown, SEARCHED) {
    const Variant *variant = &VARIANTS[FREECELL + _i];
    uint32_t number = 0;
    Board board = next_winnable(variant, &number);
    const Budget limits[] = {
        {.positions = 0, .memory = AMPLE.memory},
        {.positions = 5, .memory = AMPLE.memory},
        {.positions = AMPLE.positions, .memory = AMPLE.memory, .should_stop = always},
        {.positions = AMPLE.positions, .memory = 0},
    };
    for (int i = 0; i < COUNT_OF(limits); i++)
        ck_assert_int_eq(checked_verdict(variant, board, &limits[i]), VERDICT_UNKNOWN);
}

TEST(running_out_of_memory_at_any_point_is_no_loss) {
    const Variant *variant = &VARIANTS[PYRAMID];
    Board board = board_numbered(variant, 1);
    Budget budget = {.positions = UNLIMITED_POSITIONS};
    Verdict verdict;
    while ((verdict = checked_verdict(variant, board, &budget)) == VERDICT_UNKNOWN)
        budget.memory += 256;
    ck_assert_int_eq(verdict, VERDICT_WINNABLE);
}

TEST(verdicts_have_names) {
    ck_assert_str_eq(verdict_name(VERDICT_WINNABLE), "winnable");
    ck_assert_str_eq(verdict_name(VERDICT_UNWINNABLE), "unwinnable");
    ck_assert_str_eq(verdict_name(VERDICT_UNKNOWN), "unknown");
}
