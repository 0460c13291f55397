#include "solver/games/pyramid.h"

#include "engine/games/pyramid.h"
#include "solver/advice.h"

static Opinion judge(const void *context, const Board *view, Move move) {
    (void)context;
    (void)view;
    if (move_is_draw(move))
        return (Opinion){"brings up another card", 1};
    if (move.to == PYRAMID_DISCARD)
        return (Opinion){"a King leaves alone", 5};
    int spots = (move.from < PYRAMID_STOCK) + (move.to < PYRAMID_STOCK);
    return (Opinion){"makes 13", 2 + spots};
}

HintList pyramid_hints(const Variant *variant, const Board *view, HintPlan *plan,
                       const Budget *budget) {
    (void)plan;
    (void)budget;
    return advice_list(variant, view, NULL, judge, NULL);
}
