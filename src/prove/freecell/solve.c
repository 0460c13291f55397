#include "prove/provers.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "prove/freecell/freecell_table.h"
#include "prove/search/search.h"
#include "prove/tidy.h"

enum { COSTS = 512, COST_STEP = 4, GLANCE_POSITIONS = 50 };

/* One way of ordering the search. The weights were fitted to other deals than the benchmark's. */
typedef struct {
    uint64_t positions;
    int stages; /* by the number of moves made; with 1, the search is plain best-first */

    /* What a position costs. */
    int card;        /* each that has not gone up */
    int over_lower;  /* each that lies above a lower one */
    int over_wanted; /* each that lies above one that a foundation is waiting for */
    int out_of_run;  /* each that lies on a card which it does not build on */
    int column;      /* each that is in use */
    int low_start;   /* for each rank by which a column's first card falls short of a King */
    int cells[FREECELL_CELLS + 1]; /* by the number in use, or that the game lacks */
    int move;

    /* What a move costs, until it is tried. */
    int early_up;      /* a card goes up that is not safe */
    int other_column;  /* it does not dig on where the last one did */
    int finds_wanted;  /* it uncovers a card that can go up */
    int finds_movable; /* it uncovers a card that fits another column */
} Attempt;

/* Most deals fall at once to a greedy search, but one that has gone astray takes long to recover.
 * So two differently minded ones have a short turn each before the broad one. */
/* clang-format off */
static const Attempt ATTEMPTS[] = {
    {.positions = 250, .stages = 1,
     .card = 5, .over_lower = 2, .over_wanted = 2, .out_of_run = 10, .column = 13, .low_start = 1,
     .cells = {0, 2, 11, 31, 55}, .move = 6,
     .early_up = 11, .other_column = 9, .finds_wanted = -7, .finds_movable = -8},
    {.positions = 500, .stages = 1,
     .card = 4, .over_lower = 5, .over_wanted = 1, .out_of_run = 5, .column = 23, .low_start = 0,
     .cells = {0, 6, 10, 31, 55}, .move = 3,
     .early_up = 7, .other_column = 3, .finds_wanted = -6, .finds_movable = -13},
    {.positions = UNLIMITED_POSITIONS, .stages = 84,
     .card = 5, .over_lower = 2, .over_wanted = 0, .out_of_run = 14, .column = 19, .low_start = 1,
     .cells = {0, 2, 10, 27, 55}, .move = 3,
     .early_up = 5, .other_column = 4, .finds_wanted = -16, .finds_movable = -18},
};
/* clang-format on */

typedef struct {
    FreeCellTable table;
    int16_t links; /* the cost of the cards in the columns, for what each lies on */
    uint8_t moves;
    uint8_t last_source;
} State;

/* What all the moves from a state have in common. */
typedef struct {
    Search *search;
    const Attempt *attempt;
    const State *state;
    int cost;
    int cells_used, free_cell, empty_columns, empty_column;
    int wanted_in[FREECELL_PILES];
    CardSet column_tops;
    uint8_t pile_of[CARD_LIMIT]; /* for those tops */
} Survey;

/* The cost of `count` cards, from `lead` down, on a column of `cards` topped by `parent`. */
static inline int run_cost(const Attempt *attempt, const FreeCellTable *table, Card lead, int count,
                           CardSet cards, Card parent) {
    int rank = card_rank(lead);
    if (parent == ON_TABLE)
        return attempt->column + attempt->low_start * (KING - rank);
    int lowest_rank = card_rank(card_set_lowest(cards));
    return attempt->over_lower * clamp_int(rank - lowest_rank, 0, count) +
           attempt->out_of_run * !(freecell_parents(table, lead) & card_set_of(parent));
}

/* The last cards of a pile. */
typedef struct {
    int pile, count;
    Card lead;
    CardSet cards;
} Run;

static Run top_of(const FreeCellTable *table, int pile) {
    return (Run){pile, 1, table->tops[pile], card_set_of(table->tops[pile])};
}

static void lengthen(const FreeCellTable *table, Run *run) {
    run->lead = table->under[run->lead];
    run->cards |= card_set_of(run->lead);
    run->count++;
}

static inline int cost_in_place(const Attempt *attempt, const FreeCellTable *table, Run run) {
    if (run.pile < FREECELL_COLUMN)
        return 0;
    return run_cost(attempt, table, run.lead, run.count,
                    table->columns[run.pile - FREECELL_COLUMN] ^ run.cards, table->under[run.lead]);
}

static inline int cost_on(const Attempt *attempt, const FreeCellTable *table, Run run, int pile) {
    if (pile < FREECELL_COLUMN)
        return 0;
    return run_cost(attempt, table, run.lead, run.count, table->columns[pile - FREECELL_COLUMN],
                    table->tops[pile]);
}

static void make_move(const Attempt *attempt, State *state, Move move) {
    Run run = top_of(&state->table, move.from);
    while (run.count < move.count)
        lengthen(&state->table, &run);
    state->links = (int16_t)(state->links - cost_in_place(attempt, &state->table, run) +
                             cost_on(attempt, &state->table, run, move.to));
    freecell_table_move(&state->table, move);
}

static void play_safe_cards(const Attempt *attempt, State *state) {
    for (Move move; freecell_table_safe_move(&state->table, &move);)
        make_move(attempt, state, move);
}

static void apply(const void *attempt, void *position, Move move) {
    State *state = position;
    make_move(attempt, state, move);
    play_safe_cards(attempt, state);
    state->last_source = move.from;
    state->moves = (uint8_t)min_int(state->moves + 1, UINT8_MAX);
}

static State state_of(const Attempt *attempt, const FreeCellTable *table) {
    int links = 0;
    for (int column = 0; column < FREECELL_COLUMNS; column++) {
        CardSet beneath = table->columns[column];
        for (Card card = table->tops[FREECELL_COLUMN + column]; card; card = table->under[card]) {
            beneath ^= card_set_of(card);
            links += run_cost(attempt, table, card, 1, beneath, table->under[card]);
        }
    }
    State state = {.table = *table, .links = (int16_t)links};
    play_safe_cards(attempt, &state);
    return state;
}

static void survey_cells(Survey *survey) {
    const FreeCellTable *table = &survey->state->table;
    survey->cells_used = FREECELL_CELLS - table->cells;
    for (int pile = FREECELL_CELL + table->cells - 1; pile >= FREECELL_CELL; pile--) {
        bool used = table->tops[pile] != NO_CARD;
        survey->cells_used += used;
        survey->free_cell = used ? survey->free_cell : pile;
    }
}

static void survey_columns(Survey *survey) {
    const FreeCellTable *table = &survey->state->table;
    for (int pile = FREECELL_PILES - 1; pile >= FREECELL_COLUMN; pile--) {
        Card card = table->tops[pile];
        survey->empty_columns += card == NO_CARD;
        survey->empty_column = card == NO_CARD ? pile : survey->empty_column;
        survey->column_tops |= card_set_of(card);
        survey->pile_of[card] = (uint8_t)pile;

        CardSet buried = table->columns[pile - FREECELL_COLUMN] & table->wanted;
        for (int depth = 0; buried; depth++, card = table->under[card]) {
            int found = (int)(buried >> card & 1);
            survey->wanted_in[pile] += found;
            survey->cost += found * depth * survey->attempt->over_wanted;
            buried &= ~card_set_of(card);
        }
    }
}

/* `cost` is that of the position with the run lifted. */
static void offer(const Survey *survey, Run run, int to, int cost) {
    search_offer(survey->search, move_make(run.pile, to, run.count), survey->state->moves,
                 cost / COST_STEP);
}

/* In suit, cells serve only to take a whole run that has no card to go on. */
static bool is_worth_a_cell(const Survey *survey, Run run) {
    const FreeCellTable *table = &survey->state->table;
    while (table->in_suit && table->under[run.lead] == run.lead + SUIT_COUNT)
        lengthen(table, &run);
    return survey->cells_used + run.count <= FREECELL_CELLS &&
           !(table->in_suit && (freecell_parents(table, run.lead) & survey->column_tops));
}

static void offer_run(const Survey *survey, Run run, int movable) {
    const Attempt *attempt = survey->attempt;
    const FreeCellTable *table = &survey->state->table;
    Card under = table->under[run.lead];
    bool single = run.count == 1, in_column = under != IN_CELL;
    bool goes_up = single && (run.cards & table->wanted);
    bool to_cell = single && in_column && is_worth_a_cell(survey, run);
    bool to_empty = survey->empty_columns > 0 && run.count <= movable / 2 && under != ON_TABLE;
    CardSet parents = freecell_parents(table, run.lead) & survey->column_tops;
    if (!(goes_up | to_cell | to_empty | (parents != 0)))
        return;

    int burial = run.count * attempt->over_wanted;
    int lifted =
        survey->cost - cost_in_place(attempt, table, run) - burial * survey->wanted_in[run.pile];
    if (in_column)
        lifted +=
            attempt->other_column * (run.pile != survey->state->last_source) +
            attempt->finds_wanted * (int)(table->wanted >> under & 1) +
            attempt->finds_movable * ((freecell_parents(table, under) & survey->column_tops) != 0);
    const int *cells = &attempt->cells[survey->cells_used - !in_column];

    if (goes_up)
        offer(survey, run, freecell_move_up(run.pile, run.lead).to,
              lifted + cells[0] + attempt->early_up - attempt->card);
    if (to_cell)
        offer(survey, run, survey->free_cell, lifted + cells[1]);
    if (to_empty)
        offer(survey, run, survey->empty_column,
              lifted + cells[0] + cost_on(attempt, table, run, survey->empty_column));
    for (; parents; parents &= parents - 1) {
        int to = survey->pile_of[card_set_lowest(parents)];
        offer(survey, run, to,
              lifted + cells[0] + cost_on(attempt, table, run, to) +
                  burial * survey->wanted_in[to]);
    }
}

static void offer_pile(const Survey *survey, int pile) {
    const FreeCellTable *table = &survey->state->table;
    int movable = (FREECELL_CELLS - survey->cells_used + 1) << survey->empty_columns;
    for (Run run = top_of(table, pile); run.lead && run.count <= movable; lengthen(table, &run)) {
        offer_run(survey, run, movable);
        if (!(freecell_parents(table, run.lead) & card_set_of(table->under[run.lead])))
            break;
    }
}

/* In suit, a card in a cell that fits a column can always come back from there. So the other piles
 * wait until it, or the card that it fits, has moved. */
static CardSet tops_to_try(const FreeCellTable *table, CardSet column_tops) {
    CardSet fitting = table->exposed & ~column_tops & column_tops >> SUIT_COUNT;
    return table->in_suit && fitting ? fitting | fitting << SUIT_COUNT : table->exposed;
}

static int expand(Search *search, const void *context, const void *position) {
    const Attempt *attempt = context;
    const State *state = position;
    int cards_left = 0;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        cards_left += KING - freecell_table_height(&state->table, suit);
    Survey survey = {search, attempt, state,
                     .cost =
                         state->links + attempt->card * cards_left + attempt->move * state->moves};
    survey_cells(&survey);
    survey_columns(&survey);
    CardSet tops = tops_to_try(&state->table, survey.column_tops);
    for (int pile = 0; pile < FREECELL_PILES; pile++)
        if (tops & card_set_of(state->table.tops[pile]))
            offer_pile(&survey, pile);
    return cards_left;
}

static Solution try_attempt(const Attempt *attempt, const FreeCellTable *table,
                            const Budget *budget) {
    SearchGame game = {
        .state_size = sizeof(State),
        .key_size = sizeof table->under,
        .stages = attempt->stages,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    State start = state_of(attempt, table);
    return search_run(&game, attempt, &start, budget);
}

/* Spells out the safe moves that the search made in passing. */
static MoveList with_safe_moves(FreeCellTable table, const MoveList *chosen) {
    MoveList line = {0};
    for (int next = 0;;) {
        Move move;
        if (!freecell_table_safe_move(&table, &move)) {
            if (next == chosen->count)
                return line;
            move = chosen->items[next++];
        }
        move_list_add(&line, move);
        freecell_table_move(&table, move);
    }
}

Solution freecell_solve(const Variant *variant, const Board *board, const Budget *budget) {
    FreeCellTable table = freecell_table_of(variant, board);
    Solution solution = {0};
    for (int i = 0; i < COUNT_OF(ATTEMPTS) && solution.verdict == VERDICT_UNKNOWN; i++) {
        uint64_t spent = solution.positions;
        Budget turn = budget_after(budget, spent, ATTEMPTS[i].positions);
        if (turn.positions == 0)
            break;
        move_list_free(&solution.line);
        solution = try_attempt(&ATTEMPTS[i], &table, &turn);
        solution.positions += spent;
    }
    MoveList chosen = solution.line;
    solution.line = with_safe_moves(table, &chosen);
    move_list_free(&chosen);
    if (!budget->rough)
        tidy_line(variant, board, &solution.line);
    return solution;
}

/* A search does not stop at the first card that goes up, so a short one has the first look. */
bool freecell_stuck(const Variant *variant, const View *view, const Budget *budget) {
    Budget glance = budget_with_positions(budget, GLANCE_POSITIONS);
    const Budget *const looks[] = {&glance, budget};
    Verdict verdict = VERDICT_UNKNOWN;
    for (int i = 0; i < COUNT_OF(looks) && verdict == VERDICT_UNKNOWN; i++) {
        Solution solution = freecell_solve(variant, &view->board, looks[i]);
        verdict = solution.line.count > 0 ? VERDICT_WINNABLE : solution.verdict;
        move_list_free(&solution.line);
    }
    return verdict == VERDICT_UNWINNABLE;
}
