#include "review/diagnosis.h"

#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "prove/strategy.h"

#include <stdlib.h>

/* What one search may spend, as a multiple of what proving a deal may. */
enum { EFFORT_ON_LAST = 40, EFFORT_ON_EARLIER = 6 };

typedef struct {
    SolveFn decide;
    const Game *game;
    const Budget *budget;
} Examiner;

static Budget budget_for(const Variant *variant, const Budget *budget, uint64_t effort) {
    Budget limited =
        budget_with_positions(budget, effort * strategy_for(variant)->positions_per_deal);
    if (limited.memory > DIAGNOSIS_MEMORY)
        limited.memory = DIAGNOSIS_MEMORY;
    limited.rough = effort == EFFORT_ON_EARLIER;
    /* Here many searches of a bisection would use up all that they were given, to no end. */
    if (effort == EFFORT_ON_EARLIER && strategy_for(variant)->is_hard_to_prove)
        limited.positions = strategy_for(variant)->positions_per_deal / 2;
    return limited;
}

static Solution examine(const Examiner *examiner, int position, uint64_t effort) {
    const Variant *variant = &examiner->game->record.variant;
    Budget budget = budget_for(variant, examiner->budget, effort);
    return examiner->decide(variant, &examiner->game->boards[position], &budget);
}

static Verdict verdict_at(const Examiner *examiner, int position) {
    return without_line(examine(examiner, position, EFFORT_ON_EARLIER)).verdict;
}

/* Lists the positions in which the player had the move, oldest first, and returns how many. */
static int list_decisions(const Record *record, int *decisions) {
    int count = 0;
    for (int played = 0; played < record->played; played++)
        if (!record->moves.items[played].automatic)
            decisions[count++] = played;
    decisions[count++] = record->played;
    return count;
}

/* All that precedes a winnable position is winnable and all that follows a lost one is lost, so
 * bisection finds each bound. Undecided positions may lie between them. */
static void find_bounds(const Examiner *examiner, Diagnosis *diagnosis) {
    const Record *record = &examiner->game->record;
    int *decisions = memory_zeroed((size_t)record->played + 1, sizeof *decisions);
    int last = list_decisions(record, decisions) - 1, winnable = -1;
    int lost = diagnosis->verdict == VERDICT_UNWINNABLE ? last : last + 1;
    int undecided = lost > last ? last : -1; /* the latest undecided one before `lost` */
    for (int doubtful = last; doubtful - winnable > 1;) {
        int middle = (winnable + doubtful) / 2;
        Verdict verdict = verdict_at(examiner, decisions[middle]);
        *(verdict == VERDICT_WINNABLE ? &winnable : &doubtful) = middle;
        if (verdict == VERDICT_UNWINNABLE) {
            lost = middle;
            undecided = -1;
        } else if (verdict == VERDICT_UNKNOWN && undecided < 0) {
            undecided = middle;
        }
    }
    while (undecided >= 0 && lost - undecided > 1) {
        int middle = (undecided + lost) / 2;
        *(verdict_at(examiner, decisions[middle]) == VERDICT_UNWINNABLE ? &lost : &undecided) =
            middle;
    }
    diagnosis->last_winnable = winnable < 0 ? -1 : decisions[winnable];
    /* Automatic moves are safe, so the game was lost as soon as the player's own move was made. */
    diagnosis->first_lost = lost == 0 ? 0 : decisions[lost - 1] + 1;
    diagnosis->exact = lost <= last && lost - winnable == 1;
    if (lost <= last)
        diagnosis->verdict = VERDICT_UNWINNABLE;
    free(decisions);
}

static int moves_to_win(const Variant *variant, Board board, const Solution *solution) {
    if (solution->verdict != VERDICT_WINNABLE)
        return 0;
    int before = board.moves;
    play_apply_all(variant, &board, solution->line.items, solution->line.count);
    for (Move move;
         !rules_won(variant->rules, &board) && autoplay_finish_move(variant, &board, &move);)
        play_apply(variant, &board, move);
    return board.moves - before;
}

Diagnosis diagnose_with(SolveFn decide, const Game *game, const Budget *budget) {
    Examiner examiner = {decide, game, budget};
    int last = game->record.played;
    Solution now = examine(&examiner, last, EFFORT_ON_LAST);
    Diagnosis diagnosis = {now.verdict, now.line, .last_winnable = last, .first_lost = last + 1};
    if (game_is_won(game)) {
        Solution whole = examine(&examiner, 0, EFFORT_ON_LAST);
        diagnosis.solver_moves = moves_to_win(&game->record.variant, game->boards[0], &whole);
        move_list_free(&whole.line);
    } else if (now.verdict == VERDICT_WINNABLE) {
        diagnosis.solver_moves = moves_to_win(&game->record.variant, *game_board(game), &now);
    } else {
        find_bounds(&examiner, &diagnosis);
    }
    return diagnosis;
}

Diagnosis diagnose(const Game *game, const Budget *budget) {
    return diagnose_with(solve, game, budget);
}

MoveList diagnosis_win(const Variant *variant, const Board *board, const Budget *budget) {
    Budget limited = budget_for(variant, budget, EFFORT_ON_EARLIER);
    limited.rough = false;
    return solve(variant, board, &limited).line;
}
