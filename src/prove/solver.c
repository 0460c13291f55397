#include "prove/solver.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "prove/strategy.h"
#include "prove/stuck.h"

static bool is_over(const Variant *variant, const Board *board) {
    return rules_won(variant->rules, board) || autoplay_can_finish(variant, board);
}

/* Replays the line and cuts it where the game is over. False if it never gets there. */
static bool cut_at_win(const Variant *variant, Board board, MoveList *line) {
    for (int i = 0; i < line->count && play_is_legal(variant, &board, line->items[i]); i++) {
        play_apply(variant, &board, line->items[i]);
        if (is_over(variant, &board)) {
            line->count = i + 1;
            return true;
        }
    }
    return false;
}

static Solution solve_and_replay(const Variant *variant, const Board *board, const Budget *budget) {
    Solution solution = strategy_for(variant)->solve(variant, board, budget);
    if (solution.verdict == VERDICT_WINNABLE && !cut_at_win(variant, *board, &solution.line))
        solution.verdict = VERDICT_UNKNOWN;
    if (solution.verdict != VERDICT_WINNABLE)
        move_list_free(&solution.line);
    return solution;
}

Solution solve(const Variant *variant, const Board *board, const Budget *budget) {
    if (is_over(variant, board))
        return (Solution){.verdict = VERDICT_WINNABLE};
    /* The test for a stuck game has shortcuts of its own, and the two must never disagree. */
    View view = view_of_memory(variant, board);
    if (board->moves > 0 && is_stuck(variant, &view, budget))
        return (Solution){.verdict = VERDICT_UNWINNABLE};
    return solve_and_replay(variant, board, budget);
}

Solution solve_finish(const Variant *variant, const View *view, bool rough) {
    Budget budget = {strategy_for(variant)->positions_per_finish, (size_t)4 * MEGABYTE,
                     .rough = rough};
    if (budget.positions == 0 || board_total_face_down(&view->board) > 0 ||
        is_over(variant, &view->board))
        return (Solution){.verdict = VERDICT_UNKNOWN};
    return solve_and_replay(variant, &view->board, &budget);
}

bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget) {
    Board board = deal_board(variant, deal);
    Budget limited = budget_with_positions(budget, strategy_for(variant)->positions_per_deal);
    return without_line(solve(variant, &board, &limited)).verdict == VERDICT_WINNABLE;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_UNKNOWN] = "unknown",
        [VERDICT_WINNABLE] = "winnable",
        [VERDICT_UNWINNABLE] = "unwinnable",
    };
    return NAMES[verdict];
}
