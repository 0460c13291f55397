/* The run that ends a column is loose, but for a first card that lies on another. Loose cards are
 * known by rank alone. All others are fixed: they have never moved, so the last of them in a column
 * says what the rest are. */
#include "prove/building/suitless.h"

#include "base/numbers.h"
#include "prove/search/search.h"

#include <string.h>

typedef struct {
    uint8_t anchor; /* the last fixed card; if there is none, FLOOR plus the first card's rank */
    uint8_t loose;  /* how many cards */
} Column;

typedef struct {
    uint8_t heights[SUIT_COUNT];
    Column columns[MAX_COLUMNS]; /* sorted */
} State;

_Static_assert(sizeof(State) == SUITLESS_KEY_SIZE, "a state is its own key");

typedef struct {
    const BuildingLayout *layout;
    Column bared[MAX_CARDS];  /* what is left when a fixed card leaves */
    CardSet fixed[MAX_CARDS]; /* the faces of a fixed card and of all beneath it */
} Start;

static const Column EMPTY = {FLOOR, 0};

bool suitless_applies(const BuildingLayout *layout) {
    return layout->building->lift == LIFT_SINGLY && layout->building->build == BUILD_ANY_SUIT &&
           layout->pile_count == layout->columns && layout->foundations == SUIT_COUNT &&
           !layout->variant->rules->kings_only;
}

/* The column from its floor up to `top`. */
static Column column_to(const BuildingLayout *layout, const BuildingTable *table, int top) {
    if (!is_card(top))
        return EMPTY;
    for (uint8_t loose = 0;; loose++) {
        int beneath = table_under(table, top);
        if (!is_card(beneath))
            return (Column){(uint8_t)(FLOOR + card_rank(layout->faces[top])), (uint8_t)(loose + 1)};
        if (!layout_builds(layout, top, beneath))
            return (Column){(uint8_t)top, loose};
        top = beneath;
    }
}

static void sort_columns(Column *columns, int count) {
    for (int i = 1; i < count; i++) {
        Column column = columns[i];
        int at = i, value = column.anchor << 8 | column.loose;
        for (; at > 0 && (columns[at - 1].anchor << 8 | columns[at - 1].loose) > value; at--)
            columns[at] = columns[at - 1];
        columns[at] = column;
    }
}

void suitless_key(const BuildingLayout *layout, const BuildingTable *table, uint8_t *key) {
    State state = {0};
    memcpy(state.heights, table->heights, sizeof state.heights);
    for (int pile = 0; pile < layout->columns; pile++)
        state.columns[pile] = column_to(layout, table, table->tops[pile]);
    sort_columns(state.columns, layout->columns);
    memcpy(key, &state, sizeof state);
}

/* Of the free card; 0 for an empty column. */
static int top_rank(const Start *start, Column column) {
    if (is_card(column.anchor))
        return card_rank(start->layout->faces[column.anchor]) - column.loose;
    return column.loose ? column.anchor - FLOOR - column.loose + 1 : 0;
}

/* A move is from a column to another, or UP with a suit for its count. */
static void apply(const void *context, void *position, Move move) {
    const Start *start = context;
    State *state = position;
    Column *from = &state->columns[move.from];
    if (move.to == UP)
        state->heights[move.count]++;
    else if (state->columns[move.to].anchor == FLOOR)
        state->columns[move.to] = (Column){(uint8_t)(FLOOR + top_rank(start, *from)), 1};
    else
        state->columns[move.to].loose++;
    if (from->loose == 0)
        *from = start->bared[from->anchor];
    else if (--from->loose == 0 && !is_card(from->anchor))
        *from = EMPTY;
    sort_columns(state->columns, start->layout->columns);
}

static void offer_up(Search *search, const Start *start, const State *state, int pile,
                     CardSet fixed, int cost) {
    Column column = state->columns[pile];
    int rank = top_rank(start, column);
    for (Suit suit = CLUBS; suit <= SPADES; suit++) {
        Card face = card_make(rank, suit);
        if (state->heights[suit] + 1 == rank &&
            (column.loose ? !(fixed >> face & 1) : face == start->layout->faces[column.anchor]))
            search_offer(search, move_make(pile, UP, (int)suit), 0, cost);
    }
}

static int expand(Search *search, const void *context, const void *position) {
    const Start *start = context;
    const State *state = position;
    int columns = start->layout->columns, ranks[MAX_COLUMNS], lowest = KING;
    CardSet fixed = 0;
    for (int pile = 0; pile < columns; pile++) {
        ranks[pile] = top_rank(start, state->columns[pile]);
        if (is_card(state->columns[pile].anchor))
            fixed |= start->fixed[state->columns[pile].anchor];
    }
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        lowest = min_int(lowest, state->heights[suit]);
    int cost = __builtin_popcountll(fixed);
    for (int pile = 0; pile < columns; pile++) {
        if (ranks[pile] == lowest + 1) { /* whichever card it is, it is safe */
            offer_up(search, start, state, pile, fixed, cost);
            return cost;
        }
    }
    for (int from = 0; from < columns; from++) {
        offer_up(search, start, state, from, fixed, cost);
        for (int to = 0; to < columns && ranks[from] > 0; to++)
            if (ranks[to] == ranks[from] + 1 || ranks[to] == 0)
                search_offer(search, move_make(from, to, 1), 0, cost);
    }
    return cost; /* with no card fixed, every column is in order */
}

Solution suitless_search(const BuildingLayout *layout, const BuildingTable *table,
                         const Budget *budget) {
    Start start = {.layout = layout};
    for (int card = 0; card < layout->card_count; card++) {
        start.bared[card] = column_to(layout, table, table_under(table, card));
        for (int each = card; is_card(each); each = table_under(table, each))
            start.fixed[card] |= card_set_of(layout->faces[each]);
    }
    SearchGame game = {sizeof(State),       sizeof(State),    .stages = 1,
                       .costs = CARD_LIMIT, .expand = expand, .apply = apply};
    uint8_t key[SUITLESS_KEY_SIZE];
    suitless_key(layout, table, key);
    return without_line(search_run(&game, &start, key, budget));
}
