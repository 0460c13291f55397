#include "prove/provers.h"

#include "base/numbers.h"
#include "prove/spider/stretches.h"
#include "prove/spider/trail.h"
#include "prove/tidy.h"

enum {
    DEALS = SPIDER_STOCK_SIZE / SPIDER_COLUMNS,
    STAGES_PER_DEAL = 30,
    LAST_STAGES = 100, /* once the stock is used up */
};

/* Fitted to other deals than the benchmark's. */
static const SpiderWeights WEIGHTS = {.off_suit = 42,
                                      .gap = 25,
                                      .inversion = 27,
                                      .unknown = 26,
                                      .first = 24,
                                      .face_down = 17,
                                      .run = 39,
                                      .missing_rank = 3};

typedef struct {
    const Variant *variant;
    const Card *stock;
    int work_at_start;
    SpiderScale scale;
} Context;

/* Positions compete only with those that have had as many deals, and as many moves since. */
static int stage_of(const SpiderTable *table, int moves_since_deal) {
    int deals_made = DEALS - table->stock / SPIDER_COLUMNS;
    return deals_made * STAGES_PER_DEAL +
           min_int(moves_since_deal, (table->stock ? STAGES_PER_DEAL : LAST_STAGES) - 1);
}

static int expand(Search *search, const void *search_context, const void *state) {
    const Context *context = search_context;
    const SpiderTrail *trail = state;
    const SpiderTable *table = &trail->table;
    spider_trail_offer(search, &context->scale, trail, spider_disorder(&context->scale, table),
                       stage_of(table, trail->moves + 1),
                       table->stock ? SPIDER_ALL_MOVES : SPIDER_DISTINCT_MOVES);
    if (spider_table_can_deal(context->variant, table)) {
        SpiderTable dealt = *table;
        spider_table_deal(&dealt, context->stock);
        search_offer(search, move_draw(), stage_of(&dealt, 0),
                     spider_cost(spider_disorder(&context->scale, &dealt)));
    }
    return spider_table_size(table) + table->stock;
}

static void apply(const void *context, void *state, Move move) {
    SpiderTrail *trail = state;
    if (move_is_draw(move)) {
        spider_table_deal(&trail->table, ((const Context *)context)->stock);
        *trail = (SpiderTrail){.table = trail->table};
    } else {
        spider_trail_move(trail, move);
    }
}

static const SearchGame GAME = {
    .state_size = sizeof(SpiderTrail),
    .key_size = sizeof(SpiderTable),
    .stages = DEALS * STAGES_PER_DEAL + LAST_STAGES,
    .costs = SPIDER_COSTS,
    .expand = expand,
    .apply = apply,
};

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Context context = {variant, .stock = board_cards(board, SPIDER_STOCK)};
    spider_scale_init(&context.scale, &WEIGHTS);
    SpiderTrail start = {.table = spider_table_of(variant->rules, board)};
    Solution solution = search_run(&GAME, &context, &start, budget);
    if (solution.verdict == VERDICT_WINNABLE && !budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}

/* The goal is to have less left to do than at the start. */
static int expand_to_progress(Search *search, const void *context, const void *state) {
    const SpiderTrail *trail = state;
    expand(search, context, trail);
    return spider_table_work_left(&trail->table) >= ((const Context *)context)->work_at_start;
}

bool spider_stuck(const Variant *variant, const View *view, const Budget *budget) {
    if (spider_stretches_blocked(view, budget))
        return true;
    SearchGame game = GAME;
    game.expand = expand_to_progress;
    SpiderTrail start = {.table = spider_table_of(variant->rules, &view->board)};
    Context context = {variant, .work_at_start = spider_table_work_left(&start.table)};
    spider_scale_init(&context.scale, &WEIGHTS);
    return without_line(search_run(&game, &context, &start, budget)).verdict == VERDICT_UNWINNABLE;
}
