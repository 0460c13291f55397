/* What must hold in any game. Each test loops over the list, so that a new game cannot skip it. */
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "explain/hint.h"
#include "prove/stuck.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

#include <string.h>

enum { PLAIN_SEARCH_LIMIT = 1500, LONGEST_GAME = 1500, POSITIONS = 40 };

static const Budget MODEST = {.positions = 20000, .memory = (size_t)64 * MEGABYTE, .rough = true};

typedef struct {
    Board start;
    MoveList line;
} Win;

/* The first numbered deal that is quickly won. */
static Win first_win(const Variant *variant) {
    for (uint32_t number = 1;; number++) {
        ck_assert_uint_lt(number, 200);
        Board board = board_numbered(variant, number);
        Solution solution = solve(variant, &board, &MODEST);
        if (solution.verdict == VERDICT_WINNABLE)
            return (Win){board, solution.line};
    }
}

static Board before_the_end(const Variant *variant, const Win *win, int moves) {
    Board board = win->start;
    for (int at = 0; at < win->line.count - moves; at++)
        play_apply(variant, &board, win->line.items[at]);
    return board;
}

/* Some are near a win, and some have strayed far from it, at times through the whole stock. */
static Board late_position(const Variant *variant, const Win *win, int index, Rng *rng) {
    Board board = before_the_end(variant, win, 1 + rng_below(rng, 1 << index % 9));
    for (int draws = index % 2 * 30; draws > 0 && play_is_legal(variant, &board, move_draw());
         draws--)
        play_apply(variant, &board, move_draw());
    board_play_random(variant, &board, rng, rng_below(rng, 1 << index % 10));
    return board;
}

static bool stuck(const Variant *variant, const Board *board) {
    View view = view_of_memory(variant, board);
    return is_stuck(variant, &view, &MODEST);
}

TEST_EACH(verdicts_agree_with_the_plain_search, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Win win = first_win(variant);
    Rng rng = {1};
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    for (int i = 0; i < POSITIONS || !agreed[VERDICT_WINNABLE] || !agreed[VERDICT_UNWINNABLE];
         i++) {
        ck_assert_int_lt(i, 10 * POSITIONS);
        Board board = late_position(variant, &win, i, &rng);
        if (is_over(variant, &board))
            continue;
        Verdict expected = brute_force(variant, &board, ends_game, PLAIN_SEARCH_LIMIT);
        agreed[expected]++;
        if (expected == VERDICT_UNKNOWN)
            continue;
        board.moves = 0; /* or the stuck test would answer for the solver */
        Solution solution = solve(variant, &board, &MODEST);
        move_list_free(&solution.line);
        ck_assert_int_eq(solution.verdict, expected);
        ck_assert(expected == VERDICT_UNWINNABLE || !stuck(variant, &board));
    }
    move_list_free(&win.line);
}

TEST_EACH(no_position_on_the_way_to_a_win_is_stuck, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Win win = first_win(variant);
    Board board = win.start;
    for (int i = 0; i < win.line.count; play_apply(variant, &board, win.line.items[i++]))
        ck_assert(!stuck(variant, &board));
    move_list_free(&win.line);
}

static int cards_in(const Rules *rules, const Board *board, PileKind kind) {
    int count = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        count += rules_pile_kind(rules, pile) == kind ? board_count(board, pile) : 0;
    return count;
}

/* Says what play_made_progress does, in another way. */
static bool makes_progress(const Variant *variant, const Board *before, Move move,
                           const Board *after) {
    static const PileKind COUNTED[] = {PILE_STOCK, PILE_WASTE, PILE_RESERVE,
                                       PILE_SPOT,  PILE_RUNS,  PILE_DISCARD};
    if (move_is_draw(move))
        return false;
    for (int i = 0; i < COUNT_OF(COUNTED); i++)
        if (cards_in(variant->rules, before, COUNTED[i]) !=
            cards_in(variant->rules, after, COUNTED[i]))
            return true;
    return board_total_face_down(after) < board_total_face_down(before) ||
           memcmp(before->highest, after->highest, sizeof after->highest) != 0 ||
           rules_won(variant->rules, after);
}

static void assert_way_out(const Variant *variant, const Board *start) {
    View view = view_of_memory(variant, start);
    MoveList line = {0};
    stuck_way_out(variant, &view, &MODEST, &line);
    Board board = *start;
    for (int i = 0; i < line.count; i++) {
        ck_assert(play_is_legal(variant, &board, line.items[i]));
        play_apply(variant, &board, line.items[i]);
    }
    ck_assert(play_made_progress(variant, start, &board));
    move_list_free(&line);
}

/* What the plain search says of progress, which the stuck test must say too, without peeking. */
static Verdict check_stuck(const Variant *variant, const Board *board, Rng *rng) {
    View view = view_of_memory(variant, board);
    Board shuffled = view_guess(variant, &view, rng);
    bool said = stuck(variant, board);
    ck_assert_int_eq(said, stuck(variant, &shuffled));

    int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
    bool unseen = stock != NO_PILE && board->face_down[stock] > 0 && board->recycles == 0;
    bool open = unseen || rules_won(variant->rules, board);
    Verdict progress = open ? VERDICT_WINNABLE : brute_force(variant, board, makes_progress, 2000);
    if (progress != VERDICT_UNKNOWN)
        ck_assert_int_eq(said, progress == VERDICT_UNWINNABLE);
    if (progress == VERDICT_WINNABLE && !open)
        assert_way_out(variant, board);
    return progress;
}

TEST_EACH(stuck_agrees_with_the_plain_search_and_does_not_peek, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {3};
    int seen[VERDICT_UNWINNABLE + 1] = {0};
    for (uint32_t number = 1; number <= 42; number++) {
        Board board = board_numbered(variant, number);
        board_play_random(variant, &board, &rng, number > 40 ? 3 : 10 + rng_below(&rng, 400));
        seen[check_stuck(variant, &board, &rng)]++;
    }
    /* In some games random play never comes near progress. */
    if (variant_is_standard(variant)) {
        Win win = first_win(variant);
        for (int i = 0; i < POSITIONS / 2; i++) {
            Board board = late_position(variant, &win, i, &rng);
            seen[check_stuck(variant, &board, &rng)]++;
        }
        move_list_free(&win.line);
    }
    ck_assert_int_gt(seen[VERDICT_WINNABLE], 0);
    ck_assert_int_gt(seen[VERDICT_UNWINNABLE], 0);
}

TEST_EACH(following_hints_ends_in_a_game_that_is_won_stuck_or_lost, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {1};
    for (uint32_t number = 1; number <= 2; number++) {
        Board board = board_numbered(variant, number);
        board_play_random(variant, &board, &rng, number == 1 ? 0 : 20);
        HintPlan plan = {0};
        while (!is_over(variant, &board)) {
            View view = view_of_memory(variant, &board);
            HintList hints = hint_find(variant, &view, &plan, &MODEST);
            if (hints.count == 0)
                break;
            ck_assert(board.moves < LONGEST_GAME &&
                      play_is_legal(variant, &board, hints.items[0].move));
            play_apply(variant, &board, hints.items[0].move);
            for (Move move; number == 1 && autoplay_safe_move(variant, &board, 0, &move);)
                play_apply(variant, &board, move);
        }
        Budget ample = {.positions = 1000000, .memory = MODEST.memory, .rough = true};
        ck_assert(is_over(variant, &board) ||
                  solve(variant, &board, &ample).verdict == VERDICT_UNWINNABLE);
    }
}
