#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "engine/play.h"
#include "prove/provers.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"
#include "unit/prove/klondike/positions.h"

#include <string.h>

static const Budget AMPLE = {.positions = 3000000, .memory = (size_t)256 * MEGABYTE};
static const Budget BRIEF = {.positions = 3000, .memory = (size_t)256 * MEGABYTE};

static bool move_finishes(const Variant *variant, const Board *before, Move move,
                          const Board *after) {
    (void)before;
    (void)move;
    return is_over(variant, after);
}

/* Also checks that a line is legal and ends just where the automatic finish takes over. */
static Verdict verdict_within(const Variant *variant, Board board, const Budget *budget) {
    Solution solution = klondike_solve(variant, &board, budget);
    bool sound = solution.positions <= budget->positions;
    for (int i = 0; sound && i < solution.line.count; i++) {
        sound = !is_over(variant, &board) && !play_check(variant, &board, solution.line.items[i]);
        if (sound)
            play_apply(variant, &board, solution.line.items[i]);
    }
    ck_assert(sound && is_over(variant, &board) == (solution.verdict == VERDICT_WINNABLE));
    move_list_free(&solution.line);
    return solution.verdict;
}

TEST_EACH(klondike_verdicts_match_the_recorded_ones, 2) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1 + _i];
    Table verdicts = table_read("klondike-verdicts.tsv");
    for (int i = 0; i < 150; i++) {
        const char **row = verdicts.rows[i];
        bool winnable = strcmp(row[1 + _i], "winnable") == 0;
        ck_assert_int_eq(verdict_within(variant, board_from_deal(variant, row[0]), &AMPLE),
                         winnable ? VERDICT_WINNABLE : VERDICT_UNWINNABLE);
    }
    table_free(&verdicts);
}

/* A win proves itself by its line, so the plain search is spent on the losses. */
TEST_EACH(klondike_losses_match_a_plain_search, KLONDIKE_VARIANTS) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {1};
    int confirmed = 0;
    for (int i = 0, losses = 0; losses < 60; i++) {
        Board board = i % 16 ? position_late(variant, &rng, 10 + rng_below(&rng, 14))
                             : position_midgame(variant, &rng);
        if (verdict_within(variant, board, &BRIEF) != VERDICT_UNWINNABLE)
            continue;
        Verdict plain = brute_force(variant, &board, move_finishes, 2000);
        ck_assert_int_ne(plain, VERDICT_WINNABLE);
        confirmed += plain == VERDICT_UNWINNABLE;
        losses++;
    }
    ck_assert_int_ge(confirmed, 10);
}

/* This reaches positions far too large for a plain search. */
TEST_EACH(no_move_from_a_lost_position_leads_to_a_win, KLONDIKE_VARIANTS) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {2};
    int lost = 0;
    for (int i = 0; i < 100; i++) {
        Board board = position_midgame(variant, &rng);
        if (verdict_within(variant, board, &BRIEF) != VERDICT_UNWINNABLE)
            continue;
        lost++;
        Move moves[MAX_LEGAL_MOVES];
        for (int legal = play_list(variant, &board, moves); legal-- > 0;) {
            Board after = board;
            play_apply(variant, &after, moves[legal]);
            ck_assert_int_ne(verdict_within(variant, after, &BRIEF), VERDICT_WINNABLE);
        }
    }
    ck_assert_int_ge(lost, 5);
}

TEST_EACH(every_position_of_a_winning_line_is_winnable, KLONDIKE_VARIANTS) {
    const Variant *variant = &VARIANTS[_i];
    Board board;
    Solution win = {0};
    for (uint32_t number = 2; win.verdict != VERDICT_WINNABLE; number++) {
        board = board_numbered(variant, number);
        win = klondike_solve(variant, &board, &BRIEF);
    }
    for (int i = 0; i < win.line.count; i++) {
        play_apply(variant, &board, win.line.items[i]);
        ck_assert_int_eq(verdict_within(variant, board, &AMPLE), VERDICT_WINNABLE);
    }
    for (Move move; autoplay_finish_move(variant, &board, &move);)
        play_apply(variant, &board, move);
    ck_assert_int_eq(
        verdict_within(variant, board, &(Budget){.positions = 0, .memory = AMPLE.memory}),
        VERDICT_WINNABLE);
    move_list_free(&win.line);
}

TEST(vegas_counts_the_passes) {
    /* The four has nowhere to go, so only a recycle gets at the Ace. */
    Board board = position_ending("/ 3S 2S AS 4S ///// 5S / 6S / 7S / 8S / 9S / JS | TS / KS | QS");
    ck_assert_int_eq(verdict_within(&VARIANTS[KLONDIKE_DRAW1], board, &AMPLE), VERDICT_WINNABLE);
    ck_assert_int_eq(verdict_within(&VARIANTS[VEGAS_DRAW1], board, &AMPLE), VERDICT_UNWINNABLE);
    board.recycles = 1;
    ck_assert_int_eq(verdict_within(&VARIANTS[VEGAS_DRAW3], board, &AMPLE), VERDICT_WINNABLE);
    board.recycles = 2;
    ck_assert_int_eq(verdict_within(&VARIANTS[VEGAS_DRAW3], board, &AMPLE), VERDICT_UNWINNABLE);
}

TEST(klondike_lines_take_a_card_back_only_when_they_must) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    int lines = 0, take_backs = 0, moves = 0;
    for (uint32_t number = 2; lines < 60; number++) {
        Board board = board_numbered(variant, number);
        Solution solution =
            klondike_solve(variant, &board, &(Budget){.positions = 30000, .memory = AMPLE.memory});
        lines += solution.verdict == VERDICT_WINNABLE;
        moves += solution.line.count;
        for (int i = 0; i < solution.line.count; i++)
            take_backs +=
                rules_pile_kind(variant->rules, solution.line.items[i].from) == PILE_FOUNDATION;
        move_list_free(&solution.line);
    }
    ck_assert_int_le(take_backs, 2);
    ck_assert_int_le(moves, 125 * lines);
}

static bool stop_when_asked_twice(void *asked) {
    return ++*(int *)asked >= 2;
}

TEST(a_klondike_search_that_is_cut_short_is_unknown) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Table verdicts = table_read("klondike-verdicts.tsv");
    Board hard = board_from_deal(variant, verdicts.rows[949][0]);
    table_free(&verdicts);
    int asked = 0;
    const Budget limits[] = {
        {.positions = 0, .memory = AMPLE.memory},
        {.positions = 1000, .memory = AMPLE.memory},
        {.positions = UNLIMITED_POSITIONS, .memory = 0},
        {.positions = UNLIMITED_POSITIONS, .memory = MEGABYTE},
        {UNLIMITED_POSITIONS, AMPLE.memory, stop_when_asked_twice, .context = &asked},
    };
    for (int i = 0; i < COUNT_OF(limits); i++)
        ck_assert_int_eq(verdict_within(variant, hard, &limits[i]), VERDICT_UNKNOWN);
}

TEST(a_board_that_no_deal_gives_is_unknown) {
    Board board = board_from_piles("////// 5H | 9C");
    ck_assert_int_eq(verdict_within(&VARIANTS[KLONDIKE_DRAW1], board, &AMPLE), VERDICT_UNKNOWN);
}
