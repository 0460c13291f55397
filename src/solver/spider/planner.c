#include "solver/spider/planner.h"

#include "base/numbers.h"
#include "solver/spider/stretches.h"
#include "solver/spider/trail.h"
#include "solver/strategy.h"

#include <limits.h>

enum {
    STAGES = 24,
    LONGEST_PLAN = 100,
    POSITION_LIMIT = 50000,
    PATIENCE_PER_SUIT = 3000,
    COMMITMENT_PER_MOVE = 14,
};

/* Fitted by playing other deals than the benchmark's. An off-suit card costs most while there is
 * digging to do, since it takes a place that the next card to turn up might need. */
/* clang-format off */
static const SpiderWeights DIGGING = {
    .off_suit = 36, .low_off_suit = 6, .gap = 15, .inversion = 22, .unknown = 40, .first = 32,
    .face_down = 44, .run = 35, .missing_rank = 11, .no_space = 24};
static const SpiderWeights DEALING = {
    .off_suit = 33, .low_off_suit = 4, .gap = 27, .inversion = 35, .unknown = 40, .first = 20,
    .face_down = 50, .run = 20, .missing_rank = 12};
static const SpiderWeights ENDING = {
    .off_suit = 38, .low_off_suit = 9, .gap = 19, .inversion = 32, .unknown = 42, .first = 44,
    .face_down = 32, .run = 38, .missing_rank = 6};
/* clang-format on */

typedef struct {
    SpiderTable start;
    int work_at_start;
    Budget budget;
    SpiderScale scale; /* of the latest search */
} Planner;

/* Of equally tidy tables, the nearest is best. With no deal to come, only progress counts. */
static int expand(Search *search, const void *context, const void *state) {
    const Planner *planner = context;
    const SpiderTrail *trail = state;
    int disorder = spider_disorder(&planner->scale, &trail->table);
    if (trail->moves < LONGEST_PLAN)
        spider_trail_offer(search, &planner->scale, trail, disorder, trail->moves, true);
    if (trail->table.stock == 0 && spider_table_work_left(&trail->table) == planner->work_at_start)
        return INT_MAX;
    bool won = spider_table_size(&trail->table) + trail->table.stock == 0;
    return won ? 0 : disorder * (LONGEST_PLAN + 1) + trail->moves;
}

static void apply(const void *context, void *state, Move move) {
    (void)context;
    spider_trail_move(state, move);
}

/* The moves up to `last` that share a column with it, directly or through one another. */
static MoveList moves_leading_to(const MoveList *line, int last) {
    bool needed[LONGEST_PLAN];
    unsigned piles = 1U << line->items[last].from;
    for (int i = last; i >= 0; i--) {
        unsigned touched = 1U << line->items[i].from | 1U << line->items[i].to;
        needed[i] = touched & piles;
        piles |= needed[i] ? touched : 0;
    }
    MoveList chain = {0};
    for (int i = 0; i <= last; i++)
        if (needed[i])
            move_list_add(&chain, line->items[i]);
    return chain;
}

/* Cuts a chain at its first progress, and returns how much it has committed by then. */
static int cut_at_progress(const Planner *planner, MoveList *chain) {
    SpiderTable table = planner->start;
    int made = 0;
    while (made < chain->count && spider_table_work_left(&table) == planner->work_at_start)
        spider_table_move(&table, chain->items[made++]);
    chain->count = made;
    return spider_disorder(&planner->scale, &table) + COMMITMENT_PER_MOVE * made;
}

/* A card that turns up may change the plan. So of all the progress that a line makes, this keeps
 * only the piece that commits least. False, with the line as it was, if it makes none. */
static bool keep_first_progress(const Planner *planner, MoveList *line) {
    SpiderTable table = planner->start;
    MoveList best = {0};
    int least = INT_MAX;
    for (int i = 0; i < line->count; i++) {
        int work = spider_table_work_left(&table);
        spider_table_move(&table, line->items[i]);
        if (spider_table_work_left(&table) == work)
            continue;
        MoveList chain = moves_leading_to(line, i);
        int cost = cut_at_progress(planner, &chain);
        if (cost < least) {
            least = cost;
            move_list_copy(&best, &chain);
        }
        move_list_free(&chain);
    }
    if (least < INT_MAX)
        move_list_copy(line, &best);
    move_list_free(&best);
    return least < INT_MAX;
}

/* Finds the least harmful way to leave one column fewer empty. */
static bool find_filling(const Planner *planner, const SpiderTable *table, Move *best) {
    int to = 0, least = INT_MAX;
    while (spider_table_count(table, to) > 0)
        to++;
    for (int from = 0; from < SPIDER_COLUMNS; from++) {
        int most = min_int(spider_table_run(table, from), spider_table_count(table, from) - 1);
        for (int count = most; count > 0; count--) {
            Move move = move_make(SPIDER_COLUMN + from, SPIDER_COLUMN + to, count);
            SpiderTable after = *table;
            spider_table_move(&after, move);
            int disorder = spider_disorder(&planner->scale, &after);
            if (disorder < least) {
                least = disorder;
                *best = move;
            }
        }
    }
    return least < INT_MAX;
}

static void add_deal(const Variant *variant, const Planner *planner, MoveList *line) {
    SpiderTable table = planner->start;
    for (int i = 0; i < line->count; i++)
        spider_table_move(&table, line->items[i]);
    for (Move move;
         !spider_table_can_deal(variant, &table) && find_filling(planner, &table, &move);) {
        move_list_add(line, move);
        spider_table_move(&table, move);
    }
    move_list_add(line, move_draw());
}

/* Finds the way to the tidiest table in sight, and says whether it makes progress. */
static bool rearrange(Planner *planner, const SpiderWeights *weights, int patience,
                      MoveList *line) {
    SearchGame game = {
        .state_size = sizeof(SpiderTrail),
        .key_size = sizeof(SpiderTable),
        .stages = STAGES,
        .costs = SPIDER_COSTS,
        .expand = expand,
        .apply = apply,
        .patience = (uint32_t)patience,
    };
    spider_scale_init(&planner->scale, weights);
    move_list_free(line);
    *line =
        search_run(&game, planner, &(SpiderTrail){.table = planner->start}, &planner->budget).line;
    return keep_first_progress(planner, line);
}

void spider_planner_line(const Variant *variant, const View *view, const Budget *budget,
                         MoveList *line) {
    Planner planner = {spider_table_of(&view->board),
                       .budget = budget_with_positions(budget, POSITION_LIMIT)};
    planner.work_at_start = spider_table_work_left(&planner.start);
    int patience = PATIENCE_PER_SUIT * variant->suits;
    if (planner.start.stock > 0) {
        if (!rearrange(&planner, &DIGGING, patience, line) &&
            !rearrange(&planner, &DEALING, patience, line))
            add_deal(variant, &planner, line);
    } else if (!spider_stretches_blocked(view, &planner.budget) &&
               !rearrange(&planner, &ENDING, patience, line)) {
        rearrange(&planner, &ENDING, POSITION_LIMIT, line);
    }
}
