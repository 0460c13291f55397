#include "solver/spider/spider.h"

#include "base/numbers.h"
#include "solver/search/search.h"
#include "solver/spider/stretches.h"
#include "solver/spider/table.h"
#include "solver/tidy.h"

enum {
    DEALS = SPIDER_STOCK_SIZE / SPIDER_COLUMNS,
    STAGES_PER_DEAL = 19,
    LAST_STAGES = 90, /* once the stock is used up */
    COSTS = 1024,
};

static const SpiderWeights WEIGHTS = {
    .face_down = 10, .column = 5, .hiding = 1, .off_suit = 7, .gap = 6, .inversion = 8, .run = 7};

typedef struct {
    SpiderTable table; /* the key */
    uint8_t moves_since_deal;
} State;

typedef struct {
    const Variant *variant;
    const Card *stock;
    int work_at_start;
} Context;

/* Positions compete only with those that have had as many deals, and as many moves since. */
static int stage_of(const SpiderTable *table, int moves_since_deal) {
    int deals_made = DEALS - table->stock / SPIDER_COLUMNS;
    return deals_made * STAGES_PER_DEAL +
           min_int(moves_since_deal, (table->stock ? STAGES_PER_DEAL : LAST_STAGES) - 1);
}

static int expand(Search *search, const void *search_context, const void *position) {
    const Context *context = search_context;
    const State *state = position;
    const SpiderTable *table = &state->table;
    int disorder = spider_table_disorder(table, &WEIGHTS);
    SpiderOption options[SPIDER_MAX_OPTIONS];
    int count = spider_table_options(table, &WEIGHTS, options);
    int stage = stage_of(table, state->moves_since_deal + 1);
    for (int i = 0; i < count; i++)
        search_offer(search, options[i].move, stage, disorder + options[i].change);

    if (spider_table_can_deal(context->variant, table)) {
        SpiderTable dealt = *table;
        spider_table_deal(&dealt, context->stock);
        search_offer(search, move_draw(), stage_of(&dealt, 0),
                     spider_table_disorder(&dealt, &WEIGHTS));
    }
    return disorder;
}

static void apply(const void *context, void *position, Move move) {
    State *state = position;
    if (move_is_draw(move)) {
        spider_table_deal(&state->table, ((const Context *)context)->stock);
        state->moves_since_deal = 0;
    } else {
        spider_table_move(&state->table, move);
        state->moves_since_deal = (uint8_t)min_int(state->moves_since_deal + 1, UINT8_MAX);
    }
}

static const SearchGame GAME = {
    .state_size = sizeof(State),
    .key_size = sizeof(SpiderTable),
    .stages = DEALS * STAGES_PER_DEAL + LAST_STAGES,
    .costs = COSTS,
    .expand = expand,
    .apply = apply,
};

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget) {
    State start = {spider_table_of(board), 0};
    Context context = {variant, board_cards(board, SPIDER_STOCK), 0};
    Solution solution = search_run(&GAME, &context, &start, budget);
    if (solution.verdict == VERDICT_WINNABLE && !budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}

/* The goal is to have less left to do than at the start. */
static int expand_to_progress(Search *search, const void *context, const void *position) {
    const State *state = position;
    expand(search, context, state);
    return spider_table_disorder(&state->table, &SPIDER_WORK_LEFT) >=
           ((const Context *)context)->work_at_start;
}

bool spider_stuck(const Variant *variant, const View *view, const Budget *budget) {
    if (spider_stretches_blocked(view, budget))
        return true;
    SearchGame game = GAME;
    game.expand = expand_to_progress;
    State start = {spider_table_of(&view->board), 0};
    Context context = {variant, NULL, spider_table_disorder(&start.table, &SPIDER_WORK_LEFT)};
    return search_is_lost(&game, &context, &start, budget);
}
