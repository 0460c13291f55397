#include "solver/hint.h"

#include "solver/strategy.h"

HintList hint_find(const Variant *variant, const Board *view, HintPlan *plan,
                   const Budget *budget) {
    if (variant->rules->won(view))
        return (HintList){0};
    return strategy_for(variant)->hints(variant, view, plan, budget);
}
