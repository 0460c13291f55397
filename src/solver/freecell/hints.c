#include "solver/freecell/freecell.h"

#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/games/freecell.h"
#include "engine/play.h"
#include "solver/advice.h"
#include "solver/plan.h"
#include "solver/strategy.h"

enum { POSITION_LIMIT = 40000 };

static bool is_foundation(int pile) {
    return rules_pile_kind(&FREECELL_RULES, pile) == PILE_FOUNDATION;
}

static bool is_wanted(const Board *board, Card card) {
    return card_rank(card) == board_count(board, FREECELL_FOUNDATION + (int)card_suit(card)) + 1;
}

static bool holds_wanted_card(const Board *board, int pile) {
    for (int i = 0; i < board_count(board, pile); i++)
        if (is_wanted(board, board_cards(board, pile)[i]))
            return true;
    return false;
}

static Opinion rate_move(const void *context, const View *view, Move move) {
    const Variant *variant = context;
    Move safe;
    if (is_foundation(move.to))
        return autoplay_safe_move(variant, &view->board, 0, &safe) && move_equal(safe, move)
                   ? (Opinion){"can safely go up", 9}
                   : (Opinion){"builds up a foundation", 7};

    bool to_column = move.to >= FREECELL_COLUMN;
    bool builds = to_column && board_count(&view->board, move.to) > 0;
    if (move.from < FREECELL_COLUMN)
        return (Opinion){"frees a cell", builds ? 5 : 0};
    if (move.count == board_count(&view->board, move.from))
        return (Opinion){"empties a column", builds ? 6 : !to_column};

    Board after = view->board;
    play_apply(variant, &after, move);
    Card uncovered = board_top(&after, move.from);
    if (is_wanted(&after, uncovered))
        return (Opinion){"uncovers a card that can go up", builds ? 8 : 3};
    if (builds &&
        !variant->rules->builds(board_lead(&view->board, move.from, move.count), uncovered))
        return (Opinion){"builds a run", 4};
    if (holds_wanted_card(&after, move.from))
        return (Opinion){"digs towards a card that can go up", 2};
    return (Opinion){"uncovers a card for later", 0};
}

/* A plan ends with a card going up. That cannot be undone, so plans cannot go round in circles. */
static void make_plan(const Variant *variant, const View *view, const Budget *budget,
                      MoveList *line) {
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    *line = freecell_solve(variant, &view->board, &limited).line;
    line->count = min_int(line->count, MAX_PLAN_MOVES);
    while (line->count > 0 && !is_foundation(line->items[line->count - 1].to))
        line->count--;
}

HintList freecell_hints(const Variant *variant, const View *view, HintPlan *plan,
                        const Budget *budget) {
    Move move;
    if (!plan_follow(variant, plan, view, budget, make_plan, &move))
        return (HintList){0};
    return advice_list(variant, view, &move, rate_move, variant);
}
