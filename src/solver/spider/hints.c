#include "solver/spider/spider.h"

#include "solver/advice.h"
#include "solver/plan.h"
#include "solver/search/search.h"
#include "solver/spider/table.h"
#include "solver/strategy.h"

#include <limits.h>

enum { POSITION_LIMIT = 6000, LONGEST_PLAN = 24, COSTS = 2048 };

/* Turning a card counts for more than it does to the solver, which knows what the card is. */
static const SpiderWeights WEIGHTS = {
    .face_down = 18, .column = 5, .hiding = 3, .off_suit = 9, .gap = 6, .inversion = 7, .run = 8};

typedef struct {
    SpiderTable table; /* the key */
    uint8_t moves;
} State;

/* Of equally tidy tables, the nearest is best. */
static int expand(Search *search, const void *weights, const void *position) {
    const State *state = position;
    int disorder = spider_table_disorder(&state->table, weights);
    if (state->moves < LONGEST_PLAN) {
        SpiderOption options[SPIDER_MAX_OPTIONS];
        int count = spider_table_options(&state->table, weights, options);
        for (int i = 0; i < count; i++)
            search_offer(search, options[i].move, state->moves, disorder + options[i].change);
    }
    return disorder ? disorder * (LONGEST_PLAN + 1) + state->moves : 0;
}

static void apply(const void *weights, void *position, Move move) {
    (void)weights;
    State *state = position;
    spider_table_move(&state->table, move);
    state->moves++;
}

static const SearchGame GAME = {
    .state_size = sizeof(State),
    .key_size = sizeof(SpiderTable),
    .stages = LONGEST_PLAN,
    .costs = COSTS,
    .expand = expand,
    .apply = apply,
};

/* The way to the tidiest table in sight. Empty if that is the view's own. */
static MoveList best_rearrangement(const View *view, const SpiderWeights *weights,
                                   const Budget *budget) {
    State start = {spider_table_of(&view->board), 0};
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    return search_run(&GAME, weights, &start, &limited).line;
}

/* Finds the least harmful way to leave one column fewer empty. */
static bool find_filling(const SpiderTable *table, Move *move) {
    SpiderOption options[SPIDER_MAX_OPTIONS];
    int count = spider_table_options(table, &WEIGHTS, options), least = INT_MAX;
    for (int i = 0; i < count; i++) {
        Move option = options[i].move;
        if (spider_table_count(table, option.to - SPIDER_COLUMN) == 0 &&
            spider_table_count(table, option.from - SPIDER_COLUMN) > option.count &&
            options[i].change < least) {
            least = options[i].change;
            *move = option;
        }
    }
    return least < INT_MAX;
}

static void add_deal(const Variant *variant, const View *view, MoveList *line) {
    SpiderTable table = spider_table_of(&view->board);
    for (Move move; !spider_table_can_deal(variant, &table) && find_filling(&table, &move);) {
        move_list_add(line, move);
        spider_table_move(&table, move);
    }
    move_list_add(line, move_draw());
}

/* A plan turns a card, clears a run, deals, or else lowers the disorder, so plans cannot go round
 * in circles. */
static void make_plan(const Variant *variant, const View *view, const Budget *budget,
                      MoveList *line) {
    *line = best_rearrangement(view, &WEIGHTS, budget);
    if (line->count == 0 && board_count(&view->board, SPIDER_STOCK) > 0)
        add_deal(variant, view, line);
    else if (line->count == 0)
        *line = best_rearrangement(view, &SPIDER_WORK_LEFT, budget);
}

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
    if (!plan_follow(variant, plan, view, budget, make_plan, &move))
        return (HintList){0};
    return advice_list(variant, view, &move, rate_move, plan);
}
