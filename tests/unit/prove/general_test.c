/* The general solver must be right in any game, so it plays those with a tuned solver too. */
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "explain/hint.h"
#include "prove/general/packing.h"
#include "prove/provers.h"
#include "prove/solver.h"
#include "prove/stuck.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

#include <string.h>

enum { BRUTE_FORCE_LIMIT = 1500 };

static const Budget MODEST = {.positions = 20000, .memory = (size_t)64 * MEGABYTE, .rough = true};

static const struct {
    const char *id;
    int positions;
} TRIALS[] = {
    {"golf", 100},
    {"golf-relaxed", 100},
    {"yukon", 60},
    {"forty-thieves", 60},
    {"vegas-draw3", 20},
    {"klondike-draw1-2passes", 20},
    {"spider-2suits", 20},
    {"freecell-2cells", 20},
    {"bakers-game", 20},
    {"tripeaks", 40},
    {"pyramid-unlimited-relaxed", 40},
};

/* The first deal from `number` on that is quickly won, and its line. */
static Board next_win(const Variant *variant, uint32_t *number, MoveList *line) {
    for (;;) {
        Board board = board_numbered(variant, ++*number);
        Solution solution = solve(variant, &board, &(Budget){5000, MODEST.memory, .rough = true});
        *line = solution.line;
        if (solution.verdict == VERDICT_WINNABLE)
            return board;
    }
}

typedef Solution (*Solver)(const Variant *variant, const Board *board, const Budget *budget);

static Verdict checked_verdict(Solver solver, const Variant *variant, Board board) {
    Solution solution = solver(variant, &board, &MODEST);
    for (int i = 0; i < solution.line.count; i++) {
        ck_assert(!play_check(variant, &board, solution.line.items[i]));
        play_apply(variant, &board, solution.line.items[i]);
    }
    ck_assert_int_eq(rules_won(variant->rules, &board), solution.verdict == VERDICT_WINNABLE);
    move_list_free(&solution.line);
    return solution.verdict;
}

TEST_EACH(general_verdicts_agree_with_brute_force, COUNT_OF(TRIALS)) {
    const Variant *variant = variant_named(TRIALS[_i].id);
    Rng rng = {1};
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    MoveList line = {0};
    Board start;
    uint32_t number = 0;
    for (int i = 0; i < TRIALS[_i].positions; i++) {
        if (i % 20 == 0) {
            move_list_free(&line);
            start = next_win(variant, &number, &line);
        }
        Board board = start;
        for (int at = 0, along = line.count - 1 - rng_below(&rng, 1 << i % 9); at < along; at++)
            play_apply(variant, &board, line.items[at]);
        for (int draws = i % 2 * 30; draws > 0 && !play_check(variant, &board, move_draw());
             draws--)
            play_apply(variant, &board, move_draw());
        board_play_random(variant, &board, &rng, rng_below(&rng, 1 << i % 10));
        if (is_over(variant, &board))
            continue;
        Verdict expected = brute_force(variant, &board, ends_game, BRUTE_FORCE_LIMIT);
        if (expected != VERDICT_UNKNOWN)
            ck_assert_int_eq(checked_verdict(general_solve, variant, board), expected);
        if (expected != VERDICT_UNKNOWN && is_clearing_game(variant))
            ck_assert_int_eq(checked_verdict(clearing_solve, variant, board), expected);
        agreed[expected]++;
    }
    move_list_free(&line);
    ck_assert_int_gt(agreed[VERDICT_WINNABLE], 0);
    ck_assert_int_gt(agreed[VERDICT_UNWINNABLE], 0);
}

TEST_EACH(a_packed_board_allows_the_same_moves, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Packing packing = packing_for(variant);
    Board board = board_numbered(variant, 5), unpacked;
    Rng rng = {2};
    for (int round = 0; round < 20; round++, board_play_random(variant, &board, &rng, 5)) {
        uint8_t packed[UINT8_MAX];
        board_pack(&packing, &board, packed);
        board_unpack(&packing, packed, &unpacked);
        Move before[MAX_LEGAL_MOVES], after[MAX_LEGAL_MOVES];
        int count = play_list(variant, &board, before);
        ck_assert_int_eq(play_list(variant, &unpacked, after), count);
        ck_assert(memcmp(before, after, (size_t)count * sizeof *before) == 0);
    }
}

static bool same_key(const char *id, const char *piles, const char *other_piles) {
    Packing packing = packing_for(variant_named(id));
    Board board = board_from_piles(piles), other = board_from_piles(other_piles);
    uint8_t packed[2][UINT8_MAX];
    board_pack(&packing, &board, packed[0]);
    board_pack(&packing, &other, packed[1]);
    return memcmp(packed[0], packed[1], packing.key_size) == 0;
}

TEST(the_order_of_the_columns_counts_only_while_they_are_dealt_to) {
    ck_assert(same_key("yukon", "//// 5H / 9C", "//// 9C // 5H"));
    ck_assert(!same_key("yukon", "//// 5H | 9C", "//// 5H 9C"));
    ck_assert(same_key("spider-4suits", "// 5H / 9C", "// 9C / 5H"));
    ck_assert(!same_key("spider-4suits", "AS |// 5H / 9C", "AS |// 9C / 5H"));
}

TEST_EACH(general_hints_win_some_deals, 3) {
    static const char *const IDS[] = {"golf-relaxed", "yukon", "forty-thieves"};
    const Variant *variant = variant_named(IDS[_i]);
    Board board;
    uint32_t number = 0;
    do {
        ck_assert_uint_lt(number, 20);
        board = board_numbered(variant, ++number);
        HintPlan plan = {0};
        for (;;) {
            View view = view_of_memory(variant, &board);
            HintList hints = hint_find(variant, &view, &plan, &MODEST);
            if (hints.count == 0)
                break;
            play_apply(variant, &board, hints.items[0].move);
        }
    } while (!rules_won(variant->rules, &board));
}

TEST(hints_do_not_shift_a_lone_card_from_column_to_column) {
    const Variant *variant = variant_named("aces-up");
    Board board = board_numbered(variant, 5);
    board_play(variant, &board, "1-f 3-f");
    View view = view_of_memory(variant, &board);
    HintList hints = hint_find(variant, &view, &(HintPlan){0}, &MODEST);
    ck_assert_int_gt(hints.count, 0);
    ck_assert(move_is_draw(hints.items[0].move));
}

TEST(a_stuck_game_is_lost_however_little_may_be_searched) {
    const Variant *variant = &VARIANTS[SPIDER_2SUITS];
    Board board = board_numbered(variant, 1);
    board_play(variant, &board,
               "9-6 10-9 7-6 6-9:3 1-5 6-1 5-6:2 6-2:3 10-6 6-10 d 10-1 10-5:2 1-8:2 3-1 3-9 3-1 "
               "9-7 5-1:3 5-10 d 1-9 1-5:3 2-5 4-2 2-9:2 5-2 2-1:4 7-2 d 1-7 d 1-4:5 3-5 10-6 4-10 "
               "4-9:2 10-9 5-8:2 5-2 10-5 10-9 d 3-7 8-3 8-1:2 10-2 10-8:2 7-4:3 5-7 5-2 10-9 "
               "4-10:4 4-7:3");
    View view = view_of_memory(variant, &board);
    Budget tiny = {.positions = 1, .memory = MODEST.memory};
    ck_assert(is_stuck(variant, &view, &tiny));
    ck_assert_int_eq(solve(variant, &board, &tiny).verdict, VERDICT_UNWINNABLE);
}
