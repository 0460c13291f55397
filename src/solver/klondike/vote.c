#include "solver/klondike/vote.h"

#include "engine/play.h"
#include "engine/view.h"
#include "solver/klondike/descent.h"
#include "solver/strategy.h"

static int score_of(Descent *descent, const Setup *setup, Outline outline, const Steps *line) {
    for (int i = 0; i < line->count; i++)
        outline_move(setup, &outline, line->items[i].card, line->items[i].home);
    uint64_t before = descent_positions(descent);
    if (descent_search(descent, &outline, (Attempt){150, 0}, NULL) != VERDICT_WINNABLE)
        return 0;
    return 1000 * 1000 / (1000 + (int)(descent_positions(descent) - before));
}

static void try_guess(Descent *descent, const Variant *variant, const Board *guess,
                      Candidate *candidates, int count) {
    for (int i = 0; i < count; i++) {
        Board board = *guess;
        if (candidates[i].line->count == 0)
            play_apply(variant, &board, move_draw());
        Setup setup;
        Outline outline;
        outline_of_board(variant, &board, &setup, &outline);
        outline = outline_for_search(&setup, &outline);
        descent_prepare(descent, &setup, &outline);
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
    Budget limited = budget_with_positions(budget, UNLIMITED_POSITIONS);
    Descent *descent = count > 1 ? descent_new(&limited) : NULL;
    if (!descent)
        return;
    Rng rng = {0};
    int rounds = 0;
    for (int c = count; c > 1; c = (c + 1) / 2)
        rounds++;
    for (; count > 1; count = (count + 1) / 2) {
        uint64_t end = descent_positions(descent) + 20000 / rounds;
        for (int i = 0; i < 100 && descent_positions(descent) < end && !descent_is_spent(descent);
             i++) {
            Board guess = view_guess(variant, view, &rng);
            try_guess(descent, variant, &guess, candidates, count);
        }
        sort_by_score(candidates, count);
    }
    descent_free(descent);
}
