#include "solver/spider/stretches.h"

#include "base/numbers.h"
#include "engine/games/spider.h"
#include "solver/search/search.h"

/* A bit for each rank. */
typedef unsigned RankSet;

enum { ALL_RANKS = (1 << (KING + 1)) - (1 << ACE), BELOW_KING = ALL_RANKS - (1 << KING) };

typedef struct {
    uint8_t heights[SPIDER_COLUMNS]; /* without the stretches that have left */
    uint16_t fluid;                  /* the ranks that have had somewhere to go */
} State;

/* What is known of the cards that are within reach. */
typedef struct {
    int places[KING + 1]; /* by the rank that could use them; below 0, empty columns must serve */
    int empty_columns;
    RankSet present[SUIT_COUNT];
    RankSet joined[SUIT_COUNT]; /* lying on the next rank of their suit from the start */
} Reach;

/* Where the stretch that ends at `end` begins. */
static int stretch_start(const View *view, int pile, int end) {
    const Card *cards = board_cards(&view->board, pile);
    int start = end - 1;
    while (start > view->board.face_down[pile] &&
           card_rank(cards[start - 1]) == card_rank(cards[start]) + 1)
        start--;
    return start;
}

static void reach_column(Reach *reach, const View *view, int pile, int height) {
    const Card *cards = board_cards(&view->board, pile);
    reach->empty_columns += height == 0;
    int first = height ? stretch_start(view, pile, height) : 0;
    for (int i = first; i < board_count(&view->board, pile); i++) {
        int rank = card_rank(cards[i]);
        reach->places[rank - 1]++;
        reach->places[rank] -= i > first || height == 0;
        reach->present[card_suit(cards[i])] |= 1U << rank;
        if (i > first && cards[i - 1] == cards[i] + SUIT_COUNT)
            reach->joined[card_suit(cards[i])] |= 1U << rank;
    }
}

static Reach reach_of(const View *view, const State *state) {
    Reach reach = {0};
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        reach_column(&reach, view, SPIDER_COLUMN + column, state->heights[column]);
    return reach;
}

static RankSet ranks_with_a_place(const Reach *reach) {
    RankSet ranks = 0;
    int spare_columns = reach->empty_columns;
    for (int rank = ACE; rank <= KING; rank++) {
        ranks |= (RankSet)(reach->places[rank] > 0) << rank;
        spare_columns += min_int(reach->places[rank], 0);
    }
    return spare_columns > 0 ? ALL_RANKS : ranks;
}

static bool run_may_form(const Reach *reach, RankSet fluid) {
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        if (reach->present[suit] == ALL_RANKS && !(BELOW_KING & ~(reach->joined[suit] | fluid)))
            return true;
    return false;
}

/* Each card of another suit than its parent has to have moved before the stretch's first can. */
static bool comes_apart(const Card *cards, int count, RankSet fluid) {
    for (int i = 1; i < count; i++)
        if (card_suit(cards[i]) != card_suit(cards[i - 1]) && !(fluid >> card_rank(cards[i]) & 1))
            return false;
    return true;
}

/* A move takes the last stretch off a column. */
static int expand(Search *search, const void *view_context, const void *position) {
    const View *view = view_context;
    const State *state = position;
    Reach reach = reach_of(view, state);
    RankSet placeable = ranks_with_a_place(&reach), fluid = state->fluid | placeable;
    for (int pile = SPIDER_COLUMN; pile < SPIDER_COLUMN + SPIDER_COLUMNS; pile++) {
        int height = state->heights[pile - SPIDER_COLUMN];
        if (height == 0)
            continue;
        int start = stretch_start(view, pile, height);
        const Card *stretch = board_cards(&view->board, pile) + start;
        if (!(placeable >> card_rank(*stretch) & 1) || !comes_apart(stretch, height - start, fluid))
            continue;
        if (start > 0 && start == view->board.face_down[pile])
            return 0;
        search_offer(search, move_make(pile, pile, height - start), 0, 0);
    }
    return !run_may_form(&reach, fluid);
}

static void apply(const void *view, void *position, Move move) {
    State *state = position;
    Reach reach = reach_of(view, state);
    state->fluid |= (uint16_t)ranks_with_a_place(&reach);
    state->heights[move.from - SPIDER_COLUMN] -= move.count;
}

static const SearchGame GAME = {
    .state_size = sizeof(State),
    .key_size = sizeof(State),
    .stages = 1,
    .costs = 1,
    .expand = expand,
    .apply = apply,
};

bool spider_stretches_blocked(const View *view, const Budget *budget) {
    State start = {0};
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        start.heights[column] = (uint8_t)board_count(&view->board, SPIDER_COLUMN + column);
    return search_is_lost(&GAME, view, &start, budget);
}
