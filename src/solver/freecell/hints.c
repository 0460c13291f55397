#include "solver/freecell/freecell.h"

#include "base/numbers.h"
#include "engine/games/freecell.h"
#include "solver/plan.h"
#include "solver/strategy.h"

enum { POSITION_LIMIT = 40000 };

static bool is_foundation(int pile) {
    return rules_pile_kind(&FREECELL_RULES, pile) == PILE_FOUNDATION;
}

/* A plan ends with a card going up. That cannot be undone, so plans cannot go round in circles. */
void freecell_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    *line = freecell_solve(variant, &view->board, &limited).line;
    line->count = min_int(line->count, MAX_PLAN_MOVES);
    while (line->count > 0 && !is_foundation(line->items[line->count - 1].to))
        line->count--;
}
