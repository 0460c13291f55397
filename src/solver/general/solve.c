#include "solver/general/general.h"

#include "solver/general/model.h"
#include "solver/tidy.h"

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Solution solution = model_search(variant, board, AIM_WIN, budget);
    if (solution.verdict == VERDICT_WINNABLE && variant->rules->building && !budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}
