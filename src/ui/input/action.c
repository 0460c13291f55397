#include "ui/input/action.h"

#include "base/language.h"
#include "base/numbers.h"

#define ACTION_INFO(action, ...) {__VA_ARGS__},
const ActionInfo ACTIONS[ACTION_COUNT] = {EACH_ACTION(ACTION_INFO)};

bool action_applies(Action action, const Rules *rules) {
    if (action == ACTION_DRAW)
        return rules_count_piles(rules, PILE_STOCK) > 0;
    if (action == ACTION_FOUNDATION && !rules->moves_name_cards &&
        rules_count_piles(rules, PILE_DISCARD) > 0)
        return true;
    if (action == ACTION_FOUNDATION || action == ACTION_AUTO)
        return rules_count_piles(rules, PILE_FOUNDATION) > 0;
    return true;
}

static int spot_lane(const Rules *rules, const Pile *spot) {
    int leftmost = spot->x;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->piles[pile].kind == PILE_SPOT)
            leftmost = min_int(leftmost, rules->piles[pile].x);
    return (spot->x - leftmost) / 2;
}

Action action_for_pile(const Rules *rules, int pile) {
    const Pile *about = &rules->piles[pile];
    switch (about->kind) {
    case PILE_COLUMN:
        return (Action)(ACTION_COLUMN + about->number);
    case PILE_SPOT:
        return (Action)(ACTION_COLUMN + spot_lane(rules, about));
    case PILE_CELL:
        return (Action)(ACTION_CELL + about->number);
    case PILE_RESERVE:
        return ACTION_CELL;
    case PILE_WASTE:
        return ACTION_WASTE;
    case PILE_STOCK:
        return ACTION_STOCK;
    case PILE_FOUNDATION:
    case PILE_DISCARD:
    case PILE_RUNS:
        break;
    }
    return ACTION_NONE;
}
