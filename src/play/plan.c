#include "play/plan.h"

#include "base/numbers.h"
#include "engine/play.h"

#include <string.h>

void plan_set(HintPlan *plan, const View *view, const Move *moves, int count) {
    plan->start = *view;
    plan->count = min_int(count, MAX_PLAN_MOVES);
    if (plan->count > 0)
        memmove(plan->moves, moves, (size_t)plan->count * sizeof *moves);
}

bool plan_next(const Variant *variant, HintPlan *plan, const View *view, Move *move) {
    /* Moves are made on whole boards. Once a guessed card shows, the views stop matching. */
    Rng rng = plan_rng(&plan->start);
    Board board = view_guess(variant, &plan->start, &rng);
    for (int i = 0; i < plan->count && play_is_legal(variant, &board, plan->moves[i]); i++) {
        View expected = view_of_memory(variant, &board);
        if (board_same_cards(&expected.board, &view->board) &&
            expected.board.recycles == view->board.recycles) {
            *move = plan->moves[i];
            plan_set(plan, view, plan->moves + i, plan->count - i);
            return true;
        }
        play_apply(variant, &board, plan->moves[i]);
    }
    plan->count = 0;
    return false;
}

Rng plan_rng(const View *view) {
    return (Rng){board_hash(&view->board)};
}
