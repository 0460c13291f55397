/* Settling a position: many short searches for a win take turns with searches of easier games,
 * which may prove a loss sooner. */
#include "prove/provers.h"

#include "prove/klondike/dfs.h"
#include "prove/klondike/line.h"

enum {
    SHORTEST_SEARCH = 100, /* positions; a search may also take a share of all those so far */
    SEARCH_SHARE = 256,
    KEPT_PER_RUNG = 3,
    LADDER_PERCENT = 40, /* of all positions */
    ONE_WAY_SEARCHES = 200,
};

/* The easier games, from the one with the whole talon in reserve up to the real one. */
typedef struct {
    int kept; /* how many talon cards stay in order in the easiest game not yet won */
    uint64_t positions;
} Ladder;

static Attempt next_attempt(const Dfs *dfs) {
    uint64_t so_far = dfs_positions(dfs);
    return (Attempt){SHORTEST_SEARCH + so_far / SEARCH_SHARE, so_far};
}

/* Climbs until it has had its share of the positions. True if an easier game is lost. */
static bool ladder_proves_loss(Dfs *dfs, const Setup *setup, const Position *start,
                               Ladder *ladder) {
    while (ladder->kept + KEPT_PER_RUNG < mask_count(start->talon) && !dfs_is_spent(dfs) &&
           ladder->positions * 100 < dfs_positions(dfs) * LADDER_PERCENT) {
        Position easier = *start;
        position_free_talon(setup, &easier, ladder->kept);
        uint64_t before = dfs_positions(dfs);
        Verdict verdict = dfs_search(dfs, &easier, next_attempt(dfs), NULL);
        ladder->positions += dfs_positions(dfs) - before;
        if (verdict == VERDICT_UNWINNABLE)
            return true;
        if (verdict == VERDICT_WINNABLE)
            ladder->kept += KEPT_PER_RUNG;
    }
    return false;
}

static Verdict decide(Dfs *dfs, const Setup *setup, const Position *start, Steps *steps) {
    Ladder ladder = {0};
    dfs_prepare(dfs, setup, start);
    for (;;) {
        Verdict verdict = dfs_search(dfs, start, next_attempt(dfs), steps);
        if (verdict != VERDICT_UNKNOWN || dfs_is_spent(dfs))
            return verdict;
        if (ladder_proves_loss(dfs, setup, start, &ladder))
            return VERDICT_UNWINNABLE;
    }
}

/* Few deals need a take-back, and people seldom think of one, so a line without is worth a look. */
static void avoid_take_backs(Dfs *dfs, const Setup *setup, const Position *real, Steps *line) {
    Setup one_way = *setup;
    one_way.one_way = true;
    Position start = position_for_search(setup, real);
    dfs_prepare(dfs, &one_way, &start);
    Steps steps;
    Verdict verdict = VERDICT_UNKNOWN;
    for (int i = 0; i < ONE_WAY_SEARCHES && verdict == VERDICT_UNKNOWN; i++)
        verdict = dfs_search(dfs, &start, (Attempt){SHORTEST_SEARCH, (uint64_t)i}, &steps);
    if (verdict == VERDICT_WINNABLE) {
        line_shorten_win(&one_way, real, &steps);
        *line = steps;
    }
}

Solution klondike_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Solution solution = {0};
    Setup setup;
    Position real;
    Dfs *dfs = position_of_board(variant, board, &setup, &real) ? dfs_new(budget) : NULL;
    if (!dfs)
        return solution;
    Position start = position_for_search(&setup, &real);
    Steps steps;
    solution.verdict = decide(dfs, &setup, &start, &steps);
    if (solution.verdict == VERDICT_WINNABLE) {
        if (!budget->rough)
            line_shorten_win(&setup, &real, &steps);
        if (!budget->rough && line_takes_back(&steps, real.home))
            avoid_take_backs(dfs, &setup, &real, &steps);
        if (!line_to_moves(variant, board, &steps, &solution.line)) {
            move_list_free(&solution.line);
            solution.verdict = VERDICT_UNKNOWN;
        }
    }
    solution.positions = dfs_positions(dfs);
    dfs_free(dfs);
    return solution;
}
