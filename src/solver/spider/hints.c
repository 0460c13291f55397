#include "solver/spider/spider.h"

#include "engine/games/spider.h"
#include "solver/advice.h"
#include "solver/plan.h"
#include "solver/spider/planner.h"

static Opinion rate_move(const void *context, const View *view, Move move) {
    const HintPlan *plan = context;
    if (move_is_draw(move))
        return (Opinion){"brings ten new cards", 1};
    int left = board_count(&view->board, move.from) - move.count;
    Card lead = board_lead(&view->board, move.from, move.count),
         parent = board_top(&view->board, move.to);
    Card old_parent = left > 0 ? board_lead(&view->board, move.from, move.count + 1) : NO_CARD;
    bool in_suit = parent == lead + SUIT_COUNT;
    bool was_in_order = card_rank(old_parent) == card_rank(lead) + 1;

    if (in_suit && move.count + SPIDER_RULES.liftable(&view->board, move.to) == KING)
        return (Opinion){"completes a run", 9};
    if (left > 0 && old_parent == NO_CARD)
        return (Opinion){"turns over a card", in_suit ? 8 : parent ? 6 : 3};
    if (left == 0 && parent)
        return (Opinion){"empties a column", in_suit ? 7 : 5};
    if (in_suit && old_parent != parent)
        return (Opinion){"builds a run in suit", 4};
    if (parent && !was_in_order)
        return (Opinion){"puts cards in order", 2};
    if (!parent && move_is_draw(plan->moves[plan->count - 1]))
        return (Opinion){"fills a column before the deal", 0};
    return (Opinion){"makes way for another move", 0};
}

HintList spider_hints(const Variant *variant, const View *view, HintPlan *plan,
                      const Budget *budget) {
    Move move;
    if (!plan_follow(variant, plan, view, budget, spider_planner_line, &move))
        return (HintList){0};
    return advice_list(variant, view, &move, rate_move, plan);
}
