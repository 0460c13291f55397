#include "solver/review/estimates.h"

#include "base/numbers.h"
#include "engine/play.h"
#include "solver/strategy.h"

enum { CLEAR_COST = 10, LEAST_COST = 5 }; /* in points */

bool estimates_are_used(const Variant *variant) {
    return strategy_for(variant)->is_hard_to_prove && variant->suits > 1;
}

int estimates_chance(const Variant *variant, const Board *board, const Budget *budget) {
    View view = view_of_memory(variant, board);
    return strategy_for(variant)->estimate(variant, &view, NULL, false, budget);
}

/* A smaller cost counts where it is a third of all that there was. */
static bool is_clear(int chance, int cost) {
    return cost >= CLEAR_COST || (cost >= LEAST_COST && 3 * cost >= chance);
}

Judgement estimates_judge(const Variant *variant, const Board *before, Move move, int *chance,
                          const Budget *budget) {
    const Strategy *strategy = strategy_for(variant);
    View view = view_of_memory(variant, before);
    Board after = *before;
    play_apply(variant, &after, move);
    bool shows_card = guesses_unseen(variant, &after) < guesses_unseen(variant, before);

    /* A quick look may have missed the way on, so a move that looks bad gets a second. */
    int best = *chance, kept = strategy->estimate(variant, &view, &move, false, budget);
    if (is_clear(best, best - kept))
        kept = max_int(kept, strategy->estimate(variant, &view, &move, true, budget));

    /* Only a new card can raise the chance. Any other rise is a way on that was too hard to see
     * from the move before, and to miss that is no clear mistake. */
    *chance = shows_card ? estimates_chance(variant, &after, budget) : min_int(kept, best);

    if (is_clear(best, best - kept)) {
        Line better = judge_hinted_line(variant, before, budget);
        if (better.count > 0 && !move_equal(better.moves[0], move))
            return (Judgement){true, best - kept, better};
    }
    return (Judgement){.judged = true};
}
