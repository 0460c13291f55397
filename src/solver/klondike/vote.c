#include "solver/klondike/vote.h"

#include "base/numbers.h"
#include "engine/view.h"
#include "solver/klondike/descent.h"
#include "solver/strategy.h"

enum {
    POSITIONS_PER_VOTE = 30000,
    GUESSES_PER_ROUND = 100,
    SPARE_POSITIONS = 130, /* for one search, beyond one for each card that has to move */
    FULL_SCORE = 1000,
    DETOUR_THAT_HALVES = 500, /* the wasted positions that halve the score of a win */
};

static int score_of(Descent *descent, const Setup *setup, Outline outline, const Steps *line) {
    if (line->count == 0)
        outline_draw(setup, &outline);
    for (int i = 0; i < line->count; i++)
        outline_move(setup, &outline, line->items[i].card, line->items[i].home);
    outline = outline_for_search(setup, &outline);

    int direct = cards_count(outline.locked) + cards_count(outline.talon);
    uint64_t before = descent_positions(descent);
    Attempt attempt = {.positions = (uint64_t)direct + SPARE_POSITIONS};
    if (descent_search(descent, &outline, attempt, NULL) != VERDICT_WINNABLE)
        return 0;
    int detour = max_int((int)(descent_positions(descent) - before) - direct, 0);
    return FULL_SCORE * DETOUR_THAT_HALVES / (DETOUR_THAT_HALVES + detour);
}

static void try_guess(Descent *descent, const Variant *variant, const Board *guess,
                      Candidate *candidates, int count) {
    Setup setup;
    Outline outline;
    if (!outline_of_board(variant, guess, &setup, &outline))
        return;
    descent_prepare(descent, &setup, &outline);
    for (int i = 0; i < count; i++) {
        descent_forget(descent);
        int score = score_of(descent, &setup, outline, candidates[i].line);
        candidates[i].score += score * (100 - candidates[i].handicap) / 100;
    }
}

static void sort_by_score(Candidate *candidates, int count) {
    for (int i = 1; i < count; i++) {
        Candidate candidate = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].score < candidate.score; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
    }
}

void vote_rank(const Variant *variant, const Board *view, const Budget *budget,
               Candidate *candidates, int count) {
    Budget unlimited = budget_with_positions(budget, UNLIMITED_POSITIONS);
    Descent *descent = count > 1 ? descent_new(&unlimited) : NULL;
    if (!descent)
        return;
    /* The worse half drops out after each round, so the close calls get the most guesses. */
    uint64_t rounds = (uint64_t)cards_highest((Cards)count - 1) + 1;
    for (Rng rng = {0}; count > 1; count = (count + 1) / 2) {
        uint64_t end = descent_positions(descent) + POSITIONS_PER_VOTE / rounds;
        for (int i = 0; i < GUESSES_PER_ROUND; i++) {
            if (descent_positions(descent) >= end || descent_is_spent(descent))
                break;
            Board guess = view_guess(variant, view, &rng);
            try_guess(descent, variant, &guess, candidates, count);
        }
        sort_by_score(candidates, count);
    }
    descent_free(descent);
}
