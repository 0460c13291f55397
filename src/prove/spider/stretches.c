#include "prove/spider/stretches.h"

#include "base/numbers.h"
#include "engine/games/spider.h"
#include "prove/search/search.h"

#include <string.h>

enum { CARDS_PER_RANK = MAX_CARDS / KING };

/* A card is named by its index in the board. */
typedef struct {
    uint8_t heights[SPIDER_COLUMNS]; /* without the stretches that have left */
    bool movable[MAX_CARDS];         /* it could have moved by now */
} State;

/* The cards of one rank that are within reach. */
typedef struct {
    int count;
    uint8_t cards[CARDS_PER_RANK];
    int places; /* free parents less the cards that need one; below 0, empty columns serve */
} Rank;

typedef struct {
    Rank ranks[KING + 1];
    bool has_child[MAX_CARDS]; /* the next card lay on it, in one stretch, from the start */
    int spare_columns;
} Reach;

/* What it takes for a card to carry nothing but its own suit, least first. Unless that goes down
 * to the Ace, its last card is bare, and the card that could lie there must be somewhere else. */
typedef enum { NEEDS_NOTHING, NEEDS_A_PLACE, NEEDS_A_COLUMN, IMPOSSIBLE } Need;

typedef struct {
    bool can_move[MAX_CARDS];
    bool run_forms;
} Outlook;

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
    int base = board_start(&view->board, pile);
    int first = base + (height ? stretch_start(view, pile, height) : 0);
    reach->spare_columns += height == 0;
    for (int i = first; i < view->board.ends[pile]; i++) {
        int number = card_rank(view->board.cards[i]);
        Rank *rank = &reach->ranks[number];
        rank->cards[rank->count++] = (uint8_t)i;
        rank->places -= i > first || height == 0;
        reach->ranks[number - 1].places++;
        reach->has_child[i] =
            i + 1 < view->board.ends[pile] && card_rank(view->board.cards[i + 1]) == number - 1;
    }
}

static Reach reach_of(const View *view, const State *state) {
    Reach reach = {0};
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        reach_column(&reach, view, SPIDER_COLUMN + column, state->heights[column]);
    for (int rank = ACE; rank <= KING; rank++)
        reach.spare_columns += min_int(reach.ranks[rank].places, 0);
    return reach;
}

/* Works from the Aces up, since a card depends only on lower ones. Adds to `state->movable`. */
static Outlook look_around(const View *view, State *state) {
    const Card *cards = view->board.cards;
    Reach reach = reach_of(view, state);
    Outlook outlook = {0};
    int needs[MAX_CARDS];
    uint8_t offered[CARD_LIMIT]; /* for each face, the least need of a movable card */
    memset(offered, IMPOSSIBLE, sizeof offered);
    for (int number = ACE; number <= KING; number++) {
        const Rank *rank = &reach.ranks[number];
        int bare = number == ACE                        ? NEEDS_NOTHING
                   : reach.ranks[number - 1].places > 0 ? NEEDS_A_PLACE
                                                        : NEEDS_A_COLUMN;
        for (int k = 0; k < rank->count; k++) {
            int i = rank->cards[k], need = IMPOSSIBLE;
            if (!reach.has_child[i] || state->movable[i + 1])
                need = min_int(bare, offered[cards[i] - SUIT_COUNT]);
            if (reach.has_child[i] && cards[i + 1] == cards[i] - SUIT_COUNT)
                need = min_int(need, needs[i + 1]);
            needs[i] = need;

            int columns = (need == NEEDS_A_COLUMN) + (rank->places <= 0);
            outlook.can_move[i] = need != IMPOSSIBLE && columns <= reach.spare_columns;
            outlook.run_forms |= number == KING && need == NEEDS_NOTHING;
            state->movable[i] |= outlook.can_move[i];
            if (state->movable[i])
                offered[cards[i]] = (uint8_t)min_int(offered[cards[i]], need);
        }
    }
    return outlook;
}

/* A move takes the last stretch off a column. */
static int expand(Search *search, const void *context, const void *position) {
    const View *view = context;
    State state = *(const State *)position;
    Outlook outlook = look_around(view, &state);
    for (int pile = SPIDER_COLUMN; pile < SPIDER_COLUMN + SPIDER_COLUMNS; pile++) {
        int height = state.heights[pile - SPIDER_COLUMN];
        if (height == 0)
            continue;
        int start = stretch_start(view, pile, height);
        if (!outlook.can_move[board_start(&view->board, pile) + start])
            continue;
        if (start > 0 && start == view->board.face_down[pile])
            return 0;
        search_offer(search, move_make(pile, pile, height - start), 0, 0);
    }
    return !outlook.run_forms;
}

static void apply(const void *view, void *position, Move move) {
    State *state = position;
    look_around(view, state);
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
    return without_line(search_run(&GAME, view, &start, budget)).verdict == VERDICT_UNWINNABLE;
}
