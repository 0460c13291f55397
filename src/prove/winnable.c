#include "prove/winnable.h"

#include "prove/solver.h"
#include "prove/strategy.h"

bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget) {
    Board board = deal_board(variant, deal);
    Budget limited = budget_with_positions(budget, strategy_for(variant)->positions_per_deal);
    Solution solution = solve(variant, &board, &limited);
    move_list_free(&solution.line);
    return solution.verdict == VERDICT_WINNABLE;
}
