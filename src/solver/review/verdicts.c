#include "solver/review/verdicts.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/strategy.h"

enum { DEALS_WORTH = 4 }; /* one search may spend as much as the proofs of this many deals */

/* The length of the solver's whole win, with the automatic finish; 0 if it finds none. */
static int moves_to_win(const Variant *variant, Board board, const Budget *budget) {
    Solution solution = solve(variant, &board, budget);
    int before = board.moves;
    for (int i = 0; i < solution.line.count; i++)
        play_apply(variant, &board, solution.line.items[i]);
    move_list_free(&solution.line);
    if (solution.verdict != VERDICT_WINNABLE)
        return 0;
    for (Move move;
         !rules_won(variant->rules, &board) && autoplay_finish_move(variant, &board, &move);)
        play_apply(variant, &board, move);
    return board.moves - before;
}

static Verdict decide(const Game *game, int position, const Budget *budget, Verdicts *verdicts) {
    Solution solution = solve(&game->record.variant, &game->boards[position], budget);
    move_list_free(&solution.line);
    if (solution.verdict == VERDICT_WINNABLE)
        verdicts->last_winnable = position;
    if (solution.verdict == VERDICT_UNWINNABLE)
        verdicts->first_lost = position;
    return solution.verdict;
}

/* All that precedes a winnable position is winnable and all that follows a lost one is lost, so
 * bisection finds the two bounds. Undecided positions may lie between them. */
Verdicts verdicts_find(const Game *game, const Budget *budget) {
    const Variant *variant = &game->record.variant;
    Budget limited =
        budget_with_positions(budget, DEALS_WORTH * strategy_for(variant)->positions_per_deal);
    int last = game->record.played;
    if (game_is_won(game))
        return (Verdicts){last, last + 1, moves_to_win(variant, game->boards[0], &limited)};

    Verdicts verdicts = {-1, last + 1, 0};
    int latest_undecided = -1;
    for (int doubtful = last + 1, next = last; doubtful - verdicts.last_winnable > 1;) {
        Verdict verdict = decide(game, next, &limited, &verdicts);
        if (verdict != VERDICT_WINNABLE)
            doubtful = next;
        if (verdict == VERDICT_UNKNOWN && latest_undecided < 0)
            latest_undecided = next;
        next = (verdicts.last_winnable + doubtful) / 2;
    }
    for (int low = latest_undecided; low >= 0 && verdicts.first_lost - low > 1;) {
        int next = (low + verdicts.first_lost) / 2;
        if (decide(game, next, &limited, &verdicts) != VERDICT_UNWINNABLE)
            low = next;
    }
    return verdicts;
}
