#include "solver/games/spider.h"

#include "base/numbers.h"
#include "engine/play.h"
#include "solver/advice.h"
#include "solver/games/spider_table.h"
#include "solver/plan.h"
#include "solver/search/search.h"
#include "solver/strategy.h"
#include "solver/tidy.h"

#include <limits.h>

enum {
    POSITION_LIMIT = 3000,
    LONGEST_PLAN = 24,
};

enum { COSTS = 2048 };

static const SpiderWeights WEIGHTS = {
    .face_down = 14,
    .column = 6,
    .hiding = 2,
    .off_suit = 4,
    .gap = 8,
    .inversion = 9,
    .base = 4,
    .run = 8,
    .base_rank = 0,
};

typedef struct {
    SpiderTable table; /* the key */
    uint8_t moves;
} State;

/* The context says whether only a table that allows a deal will do. */
static int expand(Search *search, const void *context, const void *position) {
    const State *state = position;
    int disorder = spider_table_disorder(&state->table, &WEIGHTS);
    if (state->moves < LONGEST_PLAN) {
        SpiderOption options[SPIDER_MAX_OPTIONS];
        int count = spider_table_options(&state->table, &WEIGHTS, options);
        for (int i = 0; i < count; i++)
            search_offer(search, options[i].move, state->moves, disorder + options[i].change);
    }
    bool must_deal = *(const bool *)context;
    if (must_deal && !spider_table_can_deal(&state->table))
        return INT_MAX;
    return disorder ? disorder * (LONGEST_PLAN + 1) + state->moves : 0;
}

static void apply(const void *context, void *position, Move move) {
    (void)context;
    State *state = position;
    spider_table_move(&state->table, move);
    state->moves++;
}

/* The shortest way found to the tidiest table in sight. Empty if that is the view's own. */
static MoveList best_rearrangement(const Board *view, bool must_deal, const Budget *budget) {
    const SearchGame GAME = {
        .state_size = sizeof(State),
        .key_size = sizeof(SpiderTable),
        .stages = LONGEST_PLAN,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    State start = {spider_table_of(view), 0};
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    return search_run(&GAME, &must_deal, &start, &limited).solution.line;
}

/* A plan turns a card, lowers the disorder or ends in a deal, so plans cannot go round in circles.
 */
static void make_plan(const Variant *variant, const Board *view, HintPlan *plan,
                      const Budget *budget) {
    MoveList line = best_rearrangement(view, false, budget);
    if (line.count == 0 && board_count(view, SPIDER_STOCK) > 0) {
        if (play_check(variant, view, move_draw()))
            line = best_rearrangement(view, true, budget);
        move_list_add(&line, move_draw());
    }
    plan_set(plan, view, line.items, line.count);
    move_list_free(&line);
}

static Opinion judge(const void *context, const Board *view, Move move) {
    const HintPlan *plan = context;
    if (move_is_draw(move))
        return (Opinion){"brings ten new cards", 1};
    int left = board_count(view, move.from) - move.count;
    Card lead = board_lead(view, move.from, move.count), parent = board_top(view, move.to);
    Card old_parent = left > 0 ? board_lead(view, move.from, move.count + 1) : NO_CARD;
    bool in_suit = parent == lead + SUIT_COUNT;
    bool was_in_order = card_rank(old_parent) == card_rank(lead) + 1;

    if (in_suit && move.count + SPIDER_RULES.liftable(view, move.to) == KING)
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

HintList spider_hints(const Variant *variant, const Board *view, HintPlan *plan,
                      const Budget *budget) {
    Move move;
    if (!plan_next(variant, plan, view, &move)) {
        make_plan(variant, view, plan, budget);
        if (!plan_next(variant, plan, view, &move))
            return (HintList){0};
    }
    return advice_list(variant, view, &move, judge, plan);
}
