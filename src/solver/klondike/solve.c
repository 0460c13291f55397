/* Settling a position: many short searches for a win take turns with searches of easier games,
 * which may prove a loss sooner. */
#include "solver/klondike/klondike.h"

#include "solver/klondike/descent.h"
#include "solver/klondike/polish.h"

enum {
    SHORTEST_SEARCH = 200, /* positions; a search may also take a share of all those so far */
    SEARCH_SHARE = 64,
    KEPT_PER_RUNG = 3,
    LADDER_PERCENT = 40, /* of all positions */
    ONE_WAY_SEARCHES = 100,
};

/* The easier games, from the one with the whole talon in reserve up to the real one. */
typedef struct {
    int kept; /* how many talon cards stay in order in the easiest game not yet won */
    uint64_t positions;
} Ladder;

static Attempt next_attempt(const Descent *descent) {
    uint64_t so_far = descent_positions(descent);
    return (Attempt){SHORTEST_SEARCH + so_far / SEARCH_SHARE, so_far};
}

/* Climbs until it has had its share of the positions. True if an easier game is lost. */
static bool ladder_proves_loss(Descent *descent, const Setup *setup, const Outline *start,
                               Ladder *ladder) {
    while (ladder->kept + KEPT_PER_RUNG < cards_count(start->talon) && !descent_is_spent(descent) &&
           ladder->positions * 100 < descent_positions(descent) * LADDER_PERCENT) {
        Outline easier = *start;
        outline_free_talon(setup, &easier, ladder->kept);
        uint64_t before = descent_positions(descent);
        Verdict verdict = descent_search(descent, &easier, next_attempt(descent), NULL);
        ladder->positions += descent_positions(descent) - before;
        if (verdict == VERDICT_UNWINNABLE)
            return true;
        if (verdict == VERDICT_WINNABLE)
            ladder->kept += KEPT_PER_RUNG;
    }
    return false;
}

static Verdict decide(Descent *descent, const Setup *setup, const Outline *start, Steps *steps) {
    Ladder ladder = {0};
    descent_prepare(descent, setup, start);
    for (;;) {
        Verdict verdict = descent_search(descent, start, next_attempt(descent), steps);
        if (verdict != VERDICT_UNKNOWN || descent_is_spent(descent))
            return verdict;
        if (ladder_proves_loss(descent, setup, start, &ladder))
            return VERDICT_UNWINNABLE;
    }
}

/* Few deals need a take-back, and people seldom think of one, so a line without is worth a look. */
static void avoid_take_backs(Descent *descent, const Setup *setup, const Outline *real,
                             Steps *line) {
    Setup one_way = *setup;
    one_way.one_way = true;
    Outline start = outline_for_search(setup, real);
    descent_prepare(descent, &one_way, &start);
    Steps steps;
    Verdict verdict = VERDICT_UNKNOWN;
    for (int i = 0; i < ONE_WAY_SEARCHES && verdict == VERDICT_UNKNOWN; i++)
        verdict = descent_search(descent, &start, (Attempt){SHORTEST_SEARCH, (uint64_t)i}, &steps);
    if (verdict == VERDICT_WINNABLE) {
        polish_win(&one_way, real, &steps);
        *line = steps;
    }
}

Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Solution solution = {0};
    Setup setup;
    Outline real;
    Descent *descent = outline_of_board(variant, board, &setup, &real) ? descent_new(budget) : NULL;
    if (!descent)
        return solution;
    Outline start = outline_for_search(&setup, &real);
    Steps steps;
    solution.verdict = decide(descent, &setup, &start, &steps);
    if (solution.verdict == VERDICT_WINNABLE) {
        polish_win(&setup, &real, &steps);
        if (steps_take_back(&steps, real.home))
            avoid_take_backs(descent, &setup, &real, &steps);
        if (!steps_to_moves(variant, board, &steps, &solution.line)) {
            move_list_free(&solution.line);
            solution.verdict = VERDICT_UNKNOWN;
        }
    }
    solution.positions = descent_positions(descent);
    descent_free(descent);
    return solution;
}
