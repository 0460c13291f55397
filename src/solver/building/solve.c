#include "solver/building/building.h"

#include "base/numbers.h"
#include "solver/building/cost.h"
#include "solver/building/deadlock.h"
#include "solver/search/search.h"
#include "solver/strategy.h"
#include "solver/tidy.h"

enum { STAGES = 256, COSTS = 1024, COST_STEP = 8 };

static const TableWeights WEIGHTS[] = {
    [LIFT_RUN] = {.card = 20,
                  .in_stock = 40,
                  .in_waste = 36,
                  .in_reserve = 64,
                  .face_down = 30,
                  .unbuilt = 34,
                  .other_suit = -2,
                  .over_lower = 12,
                  .rank_gap = 0,
                  .over_suit = 2,
                  .over_parent = 0,
                  .over_wanted = 3,
                  .column = 20,
                  .low_start = 0,
                  .no_gap = 12,
                  .cell = 10,
                  .last_cell = 10,
                  .move = 6,
                  .early_up = 3,
                  .other_column = 12,
                  .finds_wanted = -18,
                  .finds_movable = -17,
                  .deal = -6},
    [LIFT_SUIT_RUN] = {.card = 7,
                       .in_stock = 29,
                       .in_waste = 31,
                       .in_reserve = 61,
                       .face_down = 38,
                       .unbuilt = 43,
                       .other_suit = 65,
                       .over_lower = 3,
                       .rank_gap = 0,
                       .over_suit = 6,
                       .over_parent = 12,
                       .over_wanted = -1,
                       .column = 35,
                       .low_start = 1,
                       .no_gap = 18,
                       .cell = 20,
                       .last_cell = 9,
                       .move = 4,
                       .early_up = 13,
                       .other_column = 12,
                       .finds_wanted = 4,
                       .finds_movable = -30,
                       .deal = 0},
    [LIFT_SINGLY] = {.card = 14,
                     .in_stock = 14,
                     .in_waste = 44,
                     .in_reserve = 62,
                     .face_down = 28,
                     .unbuilt = 24,
                     .other_suit = -4,
                     .over_lower = 5,
                     .rank_gap = 1,
                     .over_suit = 9,
                     .over_parent = 4,
                     .over_wanted = 4,
                     .column = 33,
                     .low_start = 1,
                     .no_gap = 12,
                     .cell = 40,
                     .last_cell = 15,
                     .move = 4,
                     .early_up = 2,
                     .other_column = 14,
                     .finds_wanted = -18,
                     .finds_movable = -18,
                     .deal = 0},
    [LIFT_ANY] = {.card = 5,
                  .in_stock = 25,
                  .in_waste = 35,
                  .in_reserve = 71,
                  .face_down = 40,
                  .unbuilt = 26,
                  .other_suit = 7,
                  .over_lower = 9,
                  .rank_gap = 0,
                  .over_suit = 3,
                  .over_parent = 12,
                  .over_wanted = 2,
                  .column = 28,
                  .low_start = 0,
                  .no_gap = 9,
                  .cell = 17,
                  .last_cell = 4,
                  .move = 3,
                  .early_up = 3,
                  .other_column = 11,
                  .finds_wanted = -20,
                  .finds_movable = -13,
                  .deal = -9},
};

typedef struct {
    BuildingLayout layout;
    const TableWeights *weights;
} Model;

static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const BuildingLayout *layout = &model->layout;
    const BuildingTable *table = state;
    if (table->cards_left == 0)
        return 0;
    TableMoves moves;
    Pricing pricing;
    table_list_moves(layout, table, &moves);
    pricing_start(&pricing, layout, model->weights, table, &moves);
    if (moves.count > 0 && table_is_deadlocked(layout, table))
        moves.count = 0;
    for (int i = 0; i < moves.count; i++) {
        int cost = pricing_after(&pricing, moves.items[i]);
        search_offer(search, moves.items[i].move, table->moves,
                     (cost + model->weights->move * table->moves) / COST_STEP);
    }
    return max_int(pricing.cost, 1);
}

static void play(const BuildingLayout *layout, BuildingTable *table, Move move, MoveList *line) {
    table_move(layout, table, move, line);
    while (table_play_safe_card(layout, table, line))
        ;
}

static void apply(const void *context, void *state, Move move) {
    BuildingTable *table = state;
    play(&((const Model *)context)->layout, table, move, NULL);
    table->moves = (uint8_t)min_int(table->moves + 1, UINT8_MAX);
    table->last_source = move.from;
}

Solution building_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Model model;
    model.weights = &WEIGHTS[variant->rules->building->lift];
    BuildingTable table = table_of_board(&model.layout, variant, board);
    MoveList line = {0};
    while (table_play_safe_card(&model.layout, &table, &line))
        ;
    size_t key_size = 1 + (size_t)max_int(model.layout.card_count, 7);
    SearchGame game = {
        .state_size = offsetof(BuildingTable, recycles) + key_size,
        .key_start = offsetof(BuildingTable, recycles),
        .key_size = key_size,
        .stages = STAGES,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    Solution solution = search_run(&game, &model, &table, budget);
    for (int i = 0; i < solution.line.count; i++)
        play(&model.layout, &table, solution.line.items[i], &line);
    move_list_free(&solution.line);
    solution.line = line;
    if (solution.verdict == VERDICT_WINNABLE && !budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}
