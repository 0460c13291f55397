#include "solver/hint.h"

#include "solver/strategy.h"

HintList hint_find(const Variant *variant, const View *view, HintPlan *plan, const Budget *budget) {
    if (rules_won(variant->rules, &view->board))
        return (HintList){0};
    HintList hints = strategy_for(variant)->hints(variant, view, plan, budget);
    /* A plan that was made in a hurry is not worth keeping to. */
    if (budget_stopped(budget))
        plan->count = 0;
    return hints;
}
