/* The tuned solvers under house rules, where a shortcut of the standard game may not hold. */
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "explain/hint.h"
#include "prove/solver.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

enum { DEALS = 2, POSITIONS_PER_DEAL = 12, BRUTE_FORCE_LIMIT = 1500, LONGEST_GAME = 1500 };

static const Budget MODEST = {.positions = 20000, .memory = (size_t)64 * MEGABYTE, .rough = true};

/* clang-format off */
static const char *const IDS[] = {
    "klondike-draw1-1pass", "klondike-draw1-2passes", "klondike-draw1-3passes",
    "klondike-draw3-1pass", "klondike-draw3-2passes", "klondike-draw3-3passes",
    "freecell-1cell", "freecell-2cells", "freecell-3cells",
    "bakers-game-1cell", "bakers-game-2cells", "bakers-game-3cells", "bakers-game",
    "pyramid-1pass", "pyramid-2passes", "pyramid-unlimited", "pyramid-relaxed",
    "pyramid-1pass-relaxed", "pyramid-2passes-relaxed", "pyramid-unlimited-relaxed",
    "spider-2suits-relaxed",
};
/* clang-format on */

static Verdict verdict_of(const Variant *variant, const Board *board) {
    Solution solution = solve(variant, board, &MODEST);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* Late in a winning line, and then astray. A game with a limit may also have lost a pass. */
static Board late_position(const Variant *variant, Board board, const MoveList *line, Rng *rng) {
    int along = line->count - 1 - rng_below(rng, 4 << rng_below(rng, 5));
    for (int i = 0; i < along; i++)
        play_apply(variant, &board, line->items[i]);
    board_play_random(variant, &board, rng, rng_below(rng, 1 << rng_below(rng, 6)));
    if (board.recycles + 1 < variant->passes && rng_below(rng, 2))
        board.recycles++;
    board.moves = 0; /* so that the verdict is the solver's own, not that of the stuck test */
    return board;
}

TEST_EACH(house_verdicts_agree_with_brute_force, COUNT_OF(IDS)) {
    const Variant *variant = variant_named(IDS[_i]);
    Rng rng = {1};
    int agreed = 0;
    for (uint32_t number = 1, won = 0; won < DEALS; number++) {
        Board start = board_numbered(variant, number);
        Solution win = solve(variant, &start, &MODEST);
        won += win.verdict == VERDICT_WINNABLE;
        for (int i = 0; i < POSITIONS_PER_DEAL && win.verdict == VERDICT_WINNABLE; i++) {
            Board board = late_position(variant, start, &win.line, &rng);
            if (is_over(variant, &board))
                continue;
            Verdict expected = brute_force(variant, &board, ends_game, BRUTE_FORCE_LIMIT);
            if (expected != VERDICT_UNKNOWN)
                ck_assert_int_eq(verdict_of(variant, &board), expected);
            agreed += expected != VERDICT_UNKNOWN;
        }
        move_list_free(&win.line);
    }
    ck_assert_int_gt(agreed, 0);
}

#define EMPTY_SPOTS "/////////////////////////"

static const struct {
    const char *id;
    int recycles;
    Verdict verdict;
    const char *piles;
} CASES[] = {
    /* The 7 alone covers the 6. */
    {"pyramid", 0, VERDICT_UNWINNABLE, "6H / 7C /" EMPTY_SPOTS},
    {"pyramid-relaxed", 0, VERDICT_WINNABLE, "6H / 7C /" EMPTY_SPOTS},
    {"pyramid-relaxed", 0, VERDICT_WINNABLE, "6H / 7C / KD" EMPTY_SPOTS},
    {"pyramid-relaxed", 0, VERDICT_UNWINNABLE, "6H / 7C / 2D" EMPTY_SPOTS},
    /* A King lies between them. */
    {"pyramid-relaxed", 0, VERDICT_UNWINNABLE, "6H / KD // 7C"},
    /* The 7 has gone by. */
    {"pyramid-2passes", 0, VERDICT_WINNABLE, "6H ///" EMPTY_SPOTS "/ 7C 2D"},
    {"pyramid-2passes", 1, VERDICT_UNWINNABLE, "6H ///" EMPTY_SPOTS "/ 7C 2D"},
    {"pyramid-unlimited", 200, VERDICT_WINNABLE, "6H ///" EMPTY_SPOTS "/ 7C 2D"},
};

TEST_EACH(pyramid_follows_its_house_rules, COUNT_OF(CASES)) {
    Board board = board_from_piles(CASES[_i].piles);
    board.recycles = (uint8_t)CASES[_i].recycles;
    ck_assert_int_eq(verdict_of(variant_named(CASES[_i].id), &board), CASES[_i].verdict);
}

TEST_EACH(following_hints_ends_under_house_rules, 6) {
    static const char *const HINTED[] = {"klondike-draw1-2passes", "klondike-draw3-1pass",
                                         "freecell-2cells",        "bakers-game",
                                         "pyramid-unlimited",      "pyramid-unlimited-relaxed"};
    const Variant *variant = variant_named(HINTED[_i]);
    for (uint32_t number = 1; number <= (variant->rules->kings_only ? 1U : 6U); number++) {
        Board board = board_numbered(variant, number);
        HintPlan plan = {0};
        for (;;) {
            View view = view_of_memory(variant, &board);
            HintList hints = hint_find(variant, &view, &plan, &MODEST);
            if (hints.count == 0)
                break;
            ck_assert_ptr_null(play_check(variant, &board, hints.items[0].move));
            ck_assert_int_lt(board.moves, LONGEST_GAME);
            play_apply(variant, &board, hints.items[0].move);
        }
    }
}
