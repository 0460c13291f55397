/* With every card known, the plan is the solver's line. Otherwise it finds ways to see each card
 * that can be seen next, tries them on guesses at the hidden cards, and takes the best. */
#include "solver/building/hints.h"

#include "base/numbers.h"
#include "solver/building/cost.h"
#include "solver/building/solve.h"
#include "solver/plan.h"
#include "solver/search/search.h"
#include "solver/tidy.h"

#include <string.h>

enum {
    OPEN_POSITIONS = 15000,
    SCOUT_POSITIONS = 1500,
    TRIAL_POSITIONS = 200,
    ALL_TRIALS_POSITIONS = 10000,
    TRIAL_OVERHEAD = 20,
    P0 = 2,
    P1 = 60,
    SU = 700,
    PROG = 0,
    PRIOR = 0,
};
#define MOVE_PRICES ((int[]){P0, P1})
enum { STYLES = 2, COSTS = 1024, COST_STEP = 8, NEXT_IN_STOCK = MAX_TABLE_PILES, NO_SIGHT = -1 };

/* A way to see a hidden card. */
typedef struct {
    bool found;
    int cost;
    BuildingTable table; /* where it leads, but for a last draw */
    bool draws;
    MoveList moves;
    int score, prior;
} Prospect;

typedef struct {
    BuildingLayout layout; /* of any one guess, which sways only the costs */
    bool hidden[NUMBER_LIMIT];
    bool stock_unseen;
    Prospect (*prospects)[STYLES]; /* for each pile that can show a card, and the stock */
} Scout;

static int pile_showing_hidden_card(const Scout *scout, const BuildingTable *table) {
    for (int pile = 0; pile < scout->layout.pile_count; pile++)
        if (pile != scout->layout.stock && scout->hidden[table->tops[pile]])
            return pile;
    return NO_PILE;
}

static void note_prospect(Search *search, const Scout *scout, const BuildingTable *table, int pile,
                          int table_cost) {
    for (int style = 0; style < STYLES; style++) {
        Prospect *prospect = &scout->prospects[pile][style];
        int cost = table_cost + MOVE_PRICES[style] * table->moves;
        if (prospect->found && prospect->cost <= cost)
            continue;
        move_list_free(&prospect->moves);
        *prospect = (Prospect){true, cost, *table, pile == scout->layout.stock,
                               .moves = search_line(search), .prior = table_cost + P0 * table->moves};
    }
}

static int expand(Search *search, const void *context, const void *state) {
    const Scout *scout = context;
    const BuildingLayout *layout = &scout->layout;
    const BuildingTable *table = state;
    TableMoves moves;
    Pricing pricing;
    table_list_moves(layout, table, &moves);
    pricing_start(&pricing, layout, table_weights(layout), table, &moves);
    int shown = pile_showing_hidden_card(scout, table);
    if (shown != NO_PILE) {
        note_prospect(search, scout, table, shown, pricing.cost);
        return 1;
    }
    int safe = table_safe_pile(layout, table);
    if (safe != NO_PILE) {
        search_offer(search, move_make(safe, UP, 1), table->moves, 0);
        return 1;
    }
    if (scout->stock_unseen && layout->waste != NO_PILE)
        note_prospect(search, scout, table, layout->stock, pricing.cost);
    for (int i = 0; i < moves.count; i++) {
        Move move = moves.items[i].move;
        if (move_is_draw(move))
            note_prospect(search, scout, table, layout->stock, pricing.cost);
        else if (!(scout->stock_unseen && move.from == layout->waste && move.count > 1))
            search_offer(search, move, table->moves,
                         pricing_after(&pricing, moves.items[i]) / COST_STEP);
    }
    return 1;
}

static void apply(const void *context, void *state, Move move) {
    BuildingTable *table = state;
    table_move(&((const Scout *)context)->layout, table, move, NULL);
    table->moves = (uint8_t)min_int(table->moves + 1, UINT8_MAX);
    table->last_source = move.from;
}

static void make_key(const void *context, const void *state, uint8_t *key) {
    (void)context;
    memcpy(key, &((const BuildingTable *)state)->recycles, 1 + MAX_CARDS);
}

static int cost_of(const BuildingLayout *layout, const BuildingTable *table) {
    TableMoves moves;
    Pricing pricing;
    table_list_moves(layout, table, &moves);
    pricing_start(&pricing, layout, table_weights(layout), table, &moves);
    return max_int(pricing.cost, 1);
}

/* Adds to the prospect's score, and returns the positions that it took. */
static uint64_t try_prospect(const BuildingLayout *guess, Prospect *prospect, int start_cost,
                             const Budget *budget) {
    BuildingTable table = prospect->table;
    table.moves = 0;
    if (prospect->draws)
        table_move(guess, &table, move_draw(), NULL);
    table_play_safe_cards(guess, &table, NULL);
    Solution solution = building_search(guess, &table, budget);
    for (int i = 0; i < solution.line.count; i++)
        table_play(guess, &table, solution.line.items[i], NULL);
    move_list_free(&solution.line);
    prospect->score += solution.verdict == VERDICT_WINNABLE ? 1000 : solution.verdict == VERDICT_UNKNOWN ? SU : 0;
    if (solution.verdict != VERDICT_WINNABLE) prospect->score -= PROG * cost_of(guess, &table) / start_cost;
    prospect->score -= PRIOR * prospect->prior / 100;
    return solution.positions + TRIAL_OVERHEAD;
}

static Prospect *best_prospect(const Variant *variant, const View *view, Prospect **prospects,
                               int count, const Budget *budget) {
    Rng rng = plan_rng(view);
    Budget trial = budget_with_positions(budget, TRIAL_POSITIONS);
    for (uint64_t spent = 0;
         count > 1 && spent < ALL_TRIALS_POSITIONS && !budget_stopped(budget);) {
        Board board = view_guess(variant, view, &rng);
        BuildingLayout guess;
        BuildingTable start = table_of_board(&guess, variant, &board);
        int start_cost = cost_of(&guess, &start);
        for (int i = 0; i < count; i++)
            spent += try_prospect(&guess, prospects[i], start_cost, &trial);
    }
    Prospect *best = prospects[0];
    for (int i = 1; i < count; i++)
        if (prospects[i]->score > best->score ||
            (prospects[i]->score == best->score && prospects[i]->prior < best->prior))
            best = prospects[i];
    return best;
}

static void plan_to_see_more(const Variant *variant, const View *view, const Budget *budget,
                             MoveList *line) {
    Prospect prospects[MAX_TABLE_PILES][STYLES] = {0};
    Scout scout = {.prospects = prospects};
    Rng rng = plan_rng(view);
    Board guess = view_guess(variant, view, &rng);
    BuildingTable table = table_of_board(&scout.layout, variant, &guess);
    const BuildingLayout *layout = &scout.layout;
    for (int pile = 0, card = 0; pile < layout->pile_count; pile++)
        for (int i = 0; i < board_count(&guess, layout->engine_piles[pile]); i++)
            scout.hidden[card++] =
                board_cards(&view->board, layout->engine_piles[pile])[i] == NO_CARD;
    scout.stock_unseen = layout->stock != NO_PILE && scout.hidden[table.tops[layout->stock]];

    /* Where the stock comes round for ever, it costs nothing to see all of it first. */
    if (scout.stock_unseen && layout_stock_goes_round(layout) &&
        table_safe_pile(layout, &table) == NO_PILE) {
        move_list_add(line, move_draw());
        return;
    }

    SearchGame game = {sizeof table, 1 + MAX_CARDS, UINT8_MAX,           COSTS,
                       expand,       apply,         .make_key = make_key};
    Budget limited = budget_with_positions(budget, SCOUT_POSITIONS);
    search_is_lost(&game, &scout, &table, &limited);

    Prospect *distinct[MAX_TABLE_PILES * STYLES];
    int count = 0;
    for (int pile = 0; pile < layout->pile_count; pile++)
        for (int style = 0; style < STYLES; style++)
            if (prospects[pile][style].found &&
                (style == 0 || memcmp(&prospects[pile][0].table, &prospects[pile][style].table,
                                      sizeof table) != 0))
                distinct[count++] = &prospects[pile][style];
    if (count > 0) {
        const Prospect *best = best_prospect(variant, view, distinct, count, budget);
        for (int i = 0; i < best->moves.count; i++)
            table_move(layout, &table, best->moves.items[i], line);
        tidy_line(variant, &guess, line);
        if (best->draws)
            move_list_add(line, move_draw());
    }
    for (int pile = 0; pile < layout->pile_count; pile++)
        for (int style = 0; style < STYLES; style++)
            move_list_free(&prospects[pile][style].moves);
}

/* Without a win, the plan stops at its last progress, so that plans cannot go round in circles. */
static void plan_to_win(const Variant *variant, const View *view, const Budget *budget,
                        MoveList *line) {
    Budget limited = budget_with_positions(budget, OPEN_POSITIONS);
    *line = building_solve(variant, &view->board, &limited).line;
    Board board = view->board;
    int kept = 0;
    for (int i = 0; i < min_int(line->count, MAX_PLAN_MOVES); i++) {
        if (play_is_progress(variant, &board, line->items[i]))
            kept = i + 1;
        play_apply(variant, &board, line->items[i]);
    }
    line->count = kept;
}

void building_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    if (memchr(view->board.cards, NO_CARD, (size_t)variant->rules->deck_size))
        plan_to_see_more(variant, view, budget, line);
    else
        plan_to_win(variant, view, budget, line);
}
