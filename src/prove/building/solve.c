#include "prove/provers.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "prove/building/cost.h"
#include "prove/building/deadlock.h"
#include "prove/building/stockless.h"
#include "prove/building/suitless.h"
#include "prove/search/search.h"
#include "prove/tidy.h"

#include <string.h>

enum { STAGES = 256, STAGES_PER_DEAL = 40, COSTS = 1024, COST_STEP = 8 };
enum { EASIER_GAME_POSITIONS = 1000000 };

/* In a key, in place of what a card lies on. */
enum { ON_SOME_PARENT = NUMBER_LIMIT, IN_STOCK_OR_WASTE };

/* One way of ordering the search. */
typedef struct {
    uint64_t positions;
    bool by_progress; /* the stages count unsorted cards, rather than moves made */
    bool coarse;      /* the key may take different positions for one, so only a win counts */
} Attempt;

/* Most deals fall at once to stages of moves. Stages of progress get going more slowly, but waste
 * less on moves that only shuffle cards. */
static const Attempt ATTEMPTS[] = {
    {2000, .coarse = true},
    {20000, .by_progress = true, .coarse = true},
    {UNLIMITED_POSITIONS, .by_progress = false},
};

typedef struct {
    const BuildingLayout *layout;
    const TableWeights *weights;
    bool by_progress, coarse;
} Model;

static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const BuildingLayout *layout = model->layout;
    const BuildingTable *table = state;
    if (table->cards_left == 0)
        return 0;
    TableMoves moves;
    Pricing pricing;
    table_list_moves(layout, table, &moves);
    pricing_start(&pricing, layout, model->weights, table, &moves);
    if (moves.count > 0 && table_is_deadlocked(layout, table))
        moves.count = 0;
    int stage = model->by_progress ? MAX_CARDS - pricing.unsorted : table->moves;
    int cost_so_far = model->by_progress ? model->weights->move * table->moves : 0;
    for (int i = 0; i < moves.count; i++)
        search_offer(search, moves.items[i].move, stage,
                     (cost_so_far + pricing_after(&pricing, moves.items[i])) / COST_STEP);
    return max_int(pricing.cost, 1);
}

static void apply(const void *context, void *state, Move move) {
    const Model *model = context;
    BuildingTable *table = state;
    table_play(model->layout, table, move, NULL);
    int moves = table->moves + 1;
    if (move_is_draw(move) && !model->by_progress)
        moves += STAGES_PER_DEAL - moves % STAGES_PER_DEAL;
    table->moves = (uint8_t)min_int(moves, UINT8_MAX);
    table->last_source = move.from;
}

static size_t table_key_size(const BuildingLayout *layout) {
    return 1 + (size_t)max_int(layout->card_count, sizeof(uint64_t));
}

/* The stock and the waste keep their order, so the key need only say which cards they hold, and
 * how many are in the waste: 0 if drawing on shows only what the next pass will. */
static void forget_drawing(const Model *model, const BuildingTable *table, uint8_t *key) {
    const BuildingLayout *layout = model->layout;
    int in_waste = 0;
    for (int card = table->tops[layout->waste]; is_card(card); card = table->under[card]) {
        key[1 + card] = IN_STOCK_OR_WASTE;
        in_waste++;
    }
    for (int card = table->tops[layout->stock]; is_card(card); card = table->under[card])
        key[1 + card] = IN_STOCK_OR_WASTE;
    bool in_step = in_waste % layout->variant->draw == 0 || !is_card(table->tops[layout->stock]);
    key[0] = (uint8_t)(in_step || model->coarse ? 0 : in_waste);
}

static void make_key(const void *context, const void *state, uint8_t *key) {
    const Model *model = context;
    const BuildingLayout *layout = model->layout;
    const BuildingTable *table = state;
    if (model->coarse && suitless_applies(layout)) {
        suitless_key(layout, table, key);
        return;
    }
    memcpy(key, &table->recycles, table_key_size(layout));
    if (layout_stock_goes_round(layout))
        forget_drawing(model, table, key);
    for (int pile = 0; pile < layout->columns && table_keeps_runs_whole(layout, table); pile++)
        for (int card = table->tops[pile]; is_card(card) && table_is_built(layout, table, card);
             card = table->under[card])
            key[1 + card] = ON_SOME_PARENT;
}

static Solution search_table(const Model *model, const BuildingTable *table, const Budget *budget) {
    const BuildingLayout *layout = model->layout;
    SearchGame game = {
        .state_size = offsetof(BuildingTable, recycles) + table_key_size(layout),
        .key_size =
            model->coarse && suitless_applies(layout) ? SUITLESS_KEY_SIZE : table_key_size(layout),
        .stages = STAGES,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
        .make_key = make_key,
    };
    return search_run(&game, model, table, budget);
}

/* Whether an easier game, with far fewer positions, is lost too. Adds to the positions `spent`. */
static bool easier_game_is_lost(const BuildingLayout *layout, const BuildingTable *table,
                                const Budget *budget, uint64_t *spent) {
    Budget left = budget_after(budget, *spent, EASIER_GAME_POSITIONS);
    Solution easier = {.verdict = VERDICT_UNKNOWN};
    if (suitless_applies(layout))
        easier = suitless_search(layout, table, &left);
    else if (stockless_applies(layout))
        easier = stockless_search(layout, table, &left);
    *spent += easier.positions;
    return easier.verdict == VERDICT_UNWINNABLE;
}

static Solution building_search(const BuildingLayout *layout, const BuildingTable *table,
                                const Budget *budget) {
    Solution result = {.verdict = VERDICT_UNKNOWN};
    bool can_be_coarse = suitless_applies(layout) || layout_stock_goes_round(layout);
    bool coarse_lost = false;
    for (int i = 0; i < COUNT_OF(ATTEMPTS) && result.verdict == VERDICT_UNKNOWN; i++) {
        const Attempt *attempt = &ATTEMPTS[i];
        Model model = {layout, table_weights(layout), attempt->by_progress,
                       attempt->coarse && can_be_coarse};
        if (!attempt->coarse && easier_game_is_lost(layout, table, budget, &result.positions)) {
            result.verdict = VERDICT_UNWINNABLE;
            break;
        }
        Budget left = budget_after(budget, result.positions, attempt->positions);
        if (left.positions == 0 || (model.coarse && coarse_lost))
            continue;
        Solution found = search_table(&model, table, &left);
        coarse_lost = model.coarse && found.verdict == VERDICT_UNWINNABLE;
        move_list_free(&result.line);
        result = (Solution){coarse_lost ? VERDICT_UNKNOWN : found.verdict, found.line,
                            result.positions + found.positions};
    }
    return result;
}

Solution building_solve(const Variant *variant, const Board *board, const Budget *budget) {
    BuildingLayout layout;
    BuildingTable table = table_of_board(&layout, variant, board);
    MoveList line = {0};
    table_play_safe_cards(&layout, &table, &line);
    Solution solution = building_search(&layout, &table, budget);
    for (int i = 0; i < solution.line.count; i++)
        table_play(&layout, &table, solution.line.items[i], &line);
    move_list_free(&solution.line);
    solution.line = line;
    if (solution.verdict == VERDICT_WINNABLE && !budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}
