#include "solver/klondike/vote.h"

#include "base/numbers.h"
#include "solver/klondike/dfs.h"

enum {
    POSITIONS_PER_VOTE = 30000,
    GUESSES_PER_ROUND = 100,
    SPARE_POSITIONS = 130, /* for one search, beyond one for each card that has to move */
    FULL_SCORE = 1000,
    DETOUR_THAT_HALVES = 500, /* the wasted positions that halve the score of a win */
};

/* Percentages off a score. A search that sees every card underrates keeping a stock card in hand,
 * and is too ready to pass one by. */
enum { HANDICAP_PER_STOCK_CARD = 4, HANDICAP_OF_A_DRAW = 20 };

static int handicap_of(const Position *position, const Steps *line) {
    TwinMask moved = 0;
    for (int i = 0; i < line->count; i++)
        moved |= mask_only(line->items[i].card);
    return line->count ? HANDICAP_PER_STOCK_CARD * mask_count(moved & position_stock(position))
                       : HANDICAP_OF_A_DRAW;
}

static int score_of(Dfs *dfs, const Setup *setup, Position position, const Steps *line) {
    if (line->count == 0)
        position_draw(setup, &position);
    for (int i = 0; i < line->count; i++)
        position_move(setup, &position, line->items[i].card, line->items[i].home);

    int direct = mask_count(position.locked) + mask_count(position.talon);
    uint64_t before = dfs_positions(dfs);
    Attempt attempt = {.positions = (uint64_t)direct + SPARE_POSITIONS};
    if (dfs_search(dfs, &position, attempt, NULL) != VERDICT_WINNABLE)
        return 0;
    int detour = max_int((int)(dfs_positions(dfs) - before) - direct, 0);
    return FULL_SCORE * DETOUR_THAT_HALVES / (DETOUR_THAT_HALVES + detour);
}

static void try_guess(Dfs *dfs, const Variant *variant, const Board *guess, Entrant *entrants,
                      int count) {
    Setup setup;
    Position position;
    if (!position_of_board(variant, guess, &setup, &position))
        return;
    dfs_prepare(dfs, &setup, &position);
    for (int i = 0; i < count; i++) {
        dfs_forget(dfs);
        int score = score_of(dfs, &setup, position, entrants[i].line);
        entrants[i].score += score * (100 - handicap_of(&position, entrants[i].line)) / 100;
    }
}

static void sort_by_score(Entrant *entrants, int count) {
    for (int i = 1; i < count; i++) {
        Entrant entrant = entrants[i];
        int place = i;
        for (; place > 0 && entrants[place - 1].score < entrant.score; place--)
            entrants[place] = entrants[place - 1];
        entrants[place] = entrant;
    }
}

void vote_rank(const Variant *variant, const View *view, const Budget *budget, Entrant *entrants,
               int count) {
    Budget unlimited = budget_with_positions(budget, UNLIMITED_POSITIONS);
    Dfs *dfs = count > 1 ? dfs_new(&unlimited) : NULL;
    if (!dfs)
        return;
    /* The worse half drops out after each round, so the close calls get the most guesses. */
    uint64_t rounds = (uint64_t)mask_highest((TwinMask)count - 1) + 1;
    for (Rng rng = {0}; count > 1; count = (count + 1) / 2) {
        uint64_t end = dfs_positions(dfs) + POSITIONS_PER_VOTE / rounds;
        for (int i = 0; i < GUESSES_PER_ROUND; i++) {
            if (dfs_positions(dfs) >= end || dfs_is_spent(dfs))
                break;
            Board guess = view_guess(variant, view, &rng);
            try_guess(dfs, variant, &guess, entrants, count);
        }
        sort_by_score(entrants, count);
    }
    dfs_free(dfs);
}
