#include "solver/games/freecell.h"

#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/games/common.h"
#include "engine/games/freecell.h"
#include "engine/play.h"
#include "solver/search/search.h"
#include "solver/tidy.h"

enum { PILES = FREECELL_COLUMN + FREECELL_COLUMNS, LONGEST_COLUMN = 52 };

/* What a card can lie on, other than a card. */
enum { ON_TABLE = NO_CARD, IN_CELL, GONE_UP };

/* What makes a position look hard. Fitted on deals outside the range that the benchmark plays. */
enum {
    COST_CARD = 4,
    COST_OVER_LOWER = 4,
    COST_OUT_OF_SEQUENCE = 3,
    COST_OVER_WANTED = 1,
    COST_CELL = 3,
    COST_CELL_SQUARED = 1,
    COST_COLUMN = 6,
    COST_COLUMN_PER_RANK = 0,
    COST_MOVE = 1,
    COST_UP = 0,
    CARDS_PER_STAGE = 13,
};

enum { STAGES = 8, COSTS = 512 };

typedef struct {
    /* The key. It does not say which cell or column a card is in, so their order is forgotten. */
    Card under[CARD_LIMIT];

    Card tops[PILES];
    uint8_t moves;
} State;

/* A column as it is up to some card. */
typedef struct {
    Card card;
    int cost;
    int lowest_rank;
    int wanted; /* cards that the foundations are waiting for */
} Level;

typedef struct {
    Level levels[LONGEST_COLUMN + 1]; /* the first is the bare table */
    int count;
    int run;
} Column;

/* A state, spread out for listing its moves. */
typedef struct {
    Search *search;
    const State *state;
    Column columns[FREECELL_COLUMNS];
    int free_cells, free_cell, empty_columns, empty_column;
    int cards_left, cost;
} Survey;

static int height(const State *state, Suit suit) {
    return card_rank(state->tops[FREECELL_FOUNDATION + suit]);
}

static bool is_wanted(const State *state, Card card) {
    return card_rank(card) == height(state, card_suit(card)) + 1;
}

static bool is_safe(const State *state, Card card) {
    int other_colour = card_is_red(card) ? min_int(height(state, CLUBS), height(state, SPADES))
                                         : min_int(height(state, DIAMONDS), height(state, HEARTS));
    return card_rank(card) <= max_int(2, other_colour + 1);
}

/* Lays the run from `lead` to `top` on a pile. */
static void put(State *state, int pile, Card lead, Card top) {
    state->under[lead] = pile >= FREECELL_COLUMN       ? state->tops[pile]
                         : pile >= FREECELL_FOUNDATION ? GONE_UP
                                                       : IN_CELL;
    state->tops[pile] = top;
}

static void transfer(State *state, Move move) {
    Card top = state->tops[move.from], lead = top;
    for (int i = 1; i < move.count; i++)
        lead = state->under[lead];
    state->tops[move.from] = move.from >= FREECELL_COLUMN ? state->under[lead] : NO_CARD;
    put(state, move.to, lead, top);
}

static Move move_up(int pile, Card card) {
    return move_make(pile, FREECELL_FOUNDATION + (int)card_suit(card), 1);
}

static void play_safe_cards(State *state) {
    for (bool played = true; played;) {
        played = false;
        for (int pile = 0; pile < PILES; pile++) {
            Card card = state->tops[pile];
            if (is_wanted(state, card) && is_safe(state, card)) {
                transfer(state, move_up(pile, card));
                played = true;
            }
        }
    }
}

static void apply(const void *context, void *position, Move move) {
    (void)context;
    State *state = position;
    transfer(state, move);
    play_safe_cards(state);
    state->moves = (uint8_t)min_int(state->moves + 1, UINT8_MAX);
}

static inline Level stack(const State *state, Level below, Card card) {
    int rank = card_rank(card);
    int cost =
        COST_CARD + COST_OVER_WANTED * below.wanted + COST_OVER_LOWER * (rank > below.lowest_rank) +
        (below.card == NO_CARD ? COST_COLUMN + COST_COLUMN_PER_RANK * (KING - rank) / 4
                               : COST_OUT_OF_SEQUENCE * !builds_alternating(card, below.card));
    return (Level){card, below.cost + cost, min_int(rank, below.lowest_rank),
                   below.wanted + is_wanted(state, card)};
}

static int cells_cost(int free_cells) {
    int used = FREECELL_CELLS - free_cells;
    return used * (COST_CARD + COST_CELL + COST_CELL_SQUARED * used);
}

static void survey_column(const State *state, Card top, Column *column) {
    Card cards[LONGEST_COLUMN];
    int count = 0;
    for (Card card = top; card != ON_TABLE; card = state->under[card])
        cards[count++] = card;
    Level level = column->levels[0] = (Level){.lowest_rank = KING};
    for (int i = 1; i <= count; i++)
        column->levels[i] = level = stack(state, level, cards[count - i]);
    column->count = count;
    column->run = count > 0;
    while (column->run < count && builds_alternating(cards[column->run - 1], cards[column->run]))
        column->run++;
}

static void survey_state(Survey *survey) {
    const State *state = survey->state;
    survey->free_cells = survey->empty_columns = survey->cards_left = 0;
    survey->cost = COST_MOVE * state->moves;
    for (int cell = FREECELL_CELLS - 1; cell >= 0; cell--) {
        if (state->tops[FREECELL_CELL + cell] == NO_CARD) {
            survey->free_cells++;
            survey->free_cell = FREECELL_CELL + cell;
        }
    }
    for (int i = FREECELL_COLUMNS - 1; i >= 0; i--) {
        Column *column = &survey->columns[i];
        survey_column(state, state->tops[FREECELL_COLUMN + i], column);
        survey->cost += column->levels[column->count].cost;
        survey->cards_left += column->count;
        if (column->count == 0) {
            survey->empty_columns++;
            survey->empty_column = FREECELL_COLUMN + i;
        }
    }
    survey->cost += cells_cost(survey->free_cells);
    survey->cards_left += FREECELL_CELLS - survey->free_cells;
}

/* Prices a move by the two piles that it changes. */
static void offer(const Survey *survey, int from, int to, int count) {
    int cost = survey->cost, free_cells = survey->free_cells;
    const Level *lifted = &(Level){.card = survey->state->tops[from]};
    if (from >= FREECELL_COLUMN) {
        const Column *source = &survey->columns[from - FREECELL_COLUMN];
        lifted = &source->levels[source->count - count + 1];
        cost -= source->levels[source->count].cost - lifted[-1].cost;
    } else {
        free_cells++;
    }
    if (to >= FREECELL_COLUMN) {
        const Column *target = &survey->columns[to - FREECELL_COLUMN];
        Level level = target->levels[target->count];
        cost -= level.cost;
        for (int i = 0; i < count; i++)
            level = stack(survey->state, level, lifted[i].card);
        cost += level.cost;
    } else if (to < FREECELL_FOUNDATION) {
        free_cells--;
    } else {
        cost += COST_UP;
    }
    cost += cells_cost(free_cells) - cells_cost(survey->free_cells);
    search_offer(survey->search, move_make(from, to, count),
                 (52 - survey->cards_left) / CARDS_PER_STAGE, cost / 2);
}

/* `run` is the length of the run that ends the pile, and `size` that of the whole pile. */
static void offer_from(const Survey *survey, int from, int run, int size) {
    const State *state = survey->state;
    Card top = state->tops[from];
    bool in_column = from >= FREECELL_COLUMN;
    int movable = (survey->free_cells + 1) << survey->empty_columns;

    if (in_column && survey->free_cells > 0)
        offer(survey, from, survey->free_cell, 1);
    if (survey->empty_columns > 0)
        for (int count = 1; count <= min_int(run, movable / 2); count++)
            if (!in_column || count < size)
                offer(survey, from, survey->empty_column, count);
    for (int to = FREECELL_COLUMN; to < PILES; to++) {
        int count = card_rank(state->tops[to]) - card_rank(top);
        bool colours_differ = card_is_red(top) != card_is_red(state->tops[to]);
        if ((count > 0) & (count <= min_int(run, movable)) & (colours_differ == (count & 1)))
            offer(survey, from, to, count);
    }
    if (is_wanted(state, top))
        offer(survey, from, move_up(from, top).to, 1);
}

static int expand(Search *search, const void *context, const void *state) {
    (void)context;
    Survey survey;
    survey.search = search;
    survey.state = state;
    survey_state(&survey);
    for (int cell = FREECELL_CELL; cell < FREECELL_CELL + FREECELL_CELLS; cell++)
        if (survey.state->tops[cell] != NO_CARD)
            offer_from(&survey, cell, 1, 1);
    for (int i = 0; i < FREECELL_COLUMNS; i++)
        if (survey.columns[i].count > 0)
            offer_from(&survey, FREECELL_COLUMN + i, survey.columns[i].run,
                       survey.columns[i].count);
    return survey.cards_left;
}

static const SearchGame GAME = {
    .state_size = sizeof(State),
    .key_size = offsetof(State, tops),
    .stages = STAGES,
    .costs = COSTS,
    .expand = expand,
    .apply = apply,
};

static State state_of(const Board *board) {
    State state = {0};
    for (int pile = 0; pile < PILES; pile++) {
        for (int i = 0; i < board_count(board, pile); i++) {
            Card card = board_cards(board, pile)[i];
            put(&state, pile, card, card);
        }
    }
    play_safe_cards(&state);
    return state;
}

/* Spells out the safe moves that the search made in passing. */
static MoveList with_safe_moves(const Variant *variant, Board board, const MoveList *chosen) {
    MoveList line = {0};
    for (int next = 0;;) {
        Move move;
        if (!autoplay_safe_move(variant, &board, 0, &move)) {
            if (next == chosen->count)
                return line;
            move = chosen->items[next++];
        }
        move_list_add(&line, move);
        play_apply(variant, &board, move);
    }
}

Solution freecell_solve(const Variant *variant, const Board *board, const Budget *budget) {
    State start = state_of(board);
    Solution solution = search_run(&GAME, NULL, &start, budget).solution;
    MoveList chosen = solution.line;
    solution.line = with_safe_moves(variant, *board, &chosen);
    move_list_free(&chosen);
    tidy_line(variant, board, &solution.line);
    return solution;
}
