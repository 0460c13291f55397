/* With every card known, the plan is the solver's line. Otherwise it scouts for ways to see each
 * card that can be seen next, tries them on guesses at the hidden cards, and takes the best. */
#include "solver/building/hints.h"

#include "base/numbers.h"
#include "solver/building/cost.h"
#include "solver/building/solve.h"
#include "solver/plan.h"
#include "solver/search/search.h"
#include "solver/tidy.h"

#include <string.h>

enum {
    SOLVE_POSITIONS = 12000,
    SCOUT_POSITIONS = 800,
    LONG_SCOUT_POSITIONS = 6000, /* if that finds nothing */
    TRIAL_POSITIONS = 100,
    TRIAL_OVERHEAD = 20, /* setting a trial up takes as long as this many positions */
    ALL_TRIALS_POSITIONS = 3000,

    /* What a move of the plan costs. A draw will cover the table, so it pays to tidy first.
     * Otherwise each move gives up a choice that the hidden cards may call for. */
    MOVE_BEFORE_DRAW = 8,
    MOVE_OTHERWISE = 200,

    /* What a trial takes off the cost. */
    WORTH_OF_WIN = 2000,
    WORTH_OF_NO_LOSS = 1400,
};

enum { COSTS = 1024, COST_STEP = 8 };

/* A way to see a hidden card. */
typedef struct {
    bool found;
    int cost;
    MoveList moves;      /* but for a last draw */
    BuildingTable table; /* where they lead */
    int score;           /* summed over the trials; more is better */
} Prospect;

typedef struct {
    BuildingLayout layout; /* of any one guess, which sways only the costs */
    bool hidden[NUMBER_LIMIT];
    bool stock_unseen;
    Prospect *prospects; /* for each pile, the cheapest whose last move is from it */
} Scout;

static bool shows_hidden_card(const Scout *scout, const BuildingTable *table) {
    for (int pile = 0; pile < scout->layout.pile_count; pile++)
        if (pile != scout->layout.stock && scout->hidden[table->tops[pile]])
            return true;
    return false;
}

static void note_prospect(const Search *search, const Scout *scout, const Pricing *pricing,
                          int pile) {
    Prospect *prospect = &scout->prospects[pile];
    int cost = pricing->cost +
               pricing->table->moves * (scout->stock_unseen ? MOVE_BEFORE_DRAW : MOVE_OTHERWISE);
    if (prospect->found && prospect->cost <= cost)
        return;
    move_list_free(&prospect->moves);
    *prospect = (Prospect){true, cost, search_line(search), *pricing->table, 0};
}

/* There is no goal: lines stop where a hidden card shows, and are noted on the side. */
static int expand(Search *search, const void *context, const void *state) {
    const Scout *scout = context;
    const BuildingLayout *layout = &scout->layout;
    const BuildingTable *table = state;
    TableMoves moves;
    Pricing pricing;
    table_list_moves(layout, table, &moves);
    pricing_start(&pricing, layout, table_weights_unseen(layout), table, &moves);
    if (shows_hidden_card(scout, table)) {
        note_prospect(search, scout, &pricing, table->last_source);
        return 1;
    }
    int safe = table_safe_pile(layout, table);
    if (safe != NO_PILE) {
        search_offer(search, move_make(safe, UP, 1), table->moves, 0);
        return 1;
    }
    if (scout->stock_unseen && layout->waste != NO_PILE)
        note_prospect(search, scout, &pricing, layout->stock);
    for (int i = 0; i < moves.count; i++) {
        Move move = moves.items[i].move;
        if (move_is_draw(move))
            note_prospect(search, scout, &pricing, layout->stock);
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

/* Returns how many prospects there are. */
static int run_scout(const Scout *scout, const BuildingTable *table, const Budget *budget,
                     uint64_t positions) {
    SearchGame game = {
        .state_size = sizeof *table,
        .key_size = TABLE_KEY_SIZE,
        .stages = UINT8_MAX + 1,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
        .make_key = table_key,
    };
    Budget limited = budget_with_positions(budget, positions);
    Solution solution = search_run(&game, scout, table, &limited);
    move_list_free(&solution.line);
    int count = 0;
    for (int pile = 0; pile < scout->layout.pile_count; pile++)
        count += scout->prospects[pile].found;
    return count;
}

/* Cards are numbered by their places, so a prospect's table holds for every guess. Returns the
 * positions spent. */
static uint64_t try_prospect(const BuildingLayout *guess, Prospect *prospect, bool draws,
                             const Budget *budget) {
    BuildingTable table = prospect->table;
    table.moves = 0;
    if (draws)
        table_move(guess, &table, move_draw(), NULL);
    table_play_safe_cards(guess, &table, NULL);
    Budget limited = budget_with_positions(budget, TRIAL_POSITIONS);
    Solution solution = building_search(guess, &table, &limited);
    move_list_free(&solution.line);
    if (solution.verdict != VERDICT_UNWINNABLE)
        prospect->score += solution.verdict == VERDICT_WINNABLE ? WORTH_OF_WIN : WORTH_OF_NO_LOSS;
    prospect->score -= prospect->cost;
    return solution.positions + TRIAL_OVERHEAD;
}

static void try_prospects(const Scout *scout, const View *view, const Budget *budget) {
    const Variant *variant = scout->layout.variant;
    Rng rng = plan_rng(view);
    for (uint64_t spent = 0; spent < ALL_TRIALS_POSITIONS && !budget_stopped(budget);) {
        Board board = view_guess(variant, view, &rng);
        BuildingLayout guess;
        table_of_board(&guess, variant, &board);
        for (int pile = 0; pile < guess.pile_count; pile++)
            if (scout->prospects[pile].found)
                spent += try_prospect(&guess, &scout->prospects[pile], pile == guess.stock, budget);
    }
}

/* The pile of the best prospect, or NO_PILE if there is none. */
static int choose_prospect(const Scout *scout, const BuildingTable *table, const View *view,
                           const Budget *budget) {
    int count = run_scout(scout, table, budget, SCOUT_POSITIONS);
    if (count == 0)
        run_scout(scout, table, budget, LONG_SCOUT_POSITIONS);
    else if (count > 1)
        try_prospects(scout, view, budget);
    const Prospect *all = scout->prospects;
    int best = NO_PILE;
    for (int pile = 0; pile < scout->layout.pile_count; pile++)
        if (all[pile].found && (best == NO_PILE || all[pile].score - all[pile].cost >
                                                       all[best].score - all[best].cost))
            best = pile;
    return best;
}

static void plan_to_see_more(const Variant *variant, const View *view, const Budget *budget,
                             MoveList *line) {
    Prospect prospects[MAX_TABLE_PILES] = {0};
    Scout scout = {.prospects = prospects};
    Rng rng = plan_rng(view);
    Board guess = view_guess(variant, view, &rng);
    BuildingTable table = table_of_board(&scout.layout, variant, &guess);
    const BuildingLayout *layout = &scout.layout;
    for (int pile = 0, card = 0; pile < layout->pile_count; pile++)
        for (int i = 0, source = layout->engine_piles[pile]; i < board_count(&guess, source); i++)
            scout.hidden[card++] = board_cards(&view->board, source)[i] == NO_CARD;
    scout.stock_unseen = layout->stock != NO_PILE && scout.hidden[table.tops[layout->stock]];

    /* Where the stock comes round for ever, it costs nothing to see all of it first. */
    if (scout.stock_unseen && layout_stock_goes_round(layout)) {
        int safe = table_safe_pile(layout, &table);
        table_move(layout, &table, safe == NO_PILE ? move_draw() : move_make(safe, UP, 1), line);
        return;
    }
    int best = choose_prospect(&scout, &table, view, budget);
    if (best != NO_PILE) {
        for (int i = 0; i < prospects[best].moves.count; i++)
            table_move(layout, &table, prospects[best].moves.items[i], line);
        tidy_line(variant, &guess, line);
        if (best == layout->stock)
            move_list_add(line, move_draw());
    }
    for (int pile = 0; pile < layout->pile_count; pile++)
        move_list_free(&prospects[pile].moves);
}

/* The plan stops at its last progress, so that even without a win it cannot go round in circles. */
static void plan_to_win(const Variant *variant, const View *view, const Budget *budget,
                        MoveList *line) {
    Budget limited = budget_with_positions(budget, SOLVE_POSITIONS);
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
