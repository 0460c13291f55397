#include "prove/provers.h"

#include "engine/autoplay.h"
#include "engine/games/pyramid.h"
#include "engine/play.h"
#include "prove/search/search.h"

#include <limits.h>

/* A family is the eight cards of two ranks that pair: Aces and Queens, and so on to 6s and 7s. */
enum { FAMILIES = 6, FAMILY_SUBSETS = 256, SUIT_BITS = 0xF };

/* A time counts the cards of the deck, gone or not, that have been drawn past. One more step, at
 * the end of each pass, turns the waste over. */
enum { PASS = 32 };

/* With unlimited passes the count of them stops here, so that a time always fits in a byte. */
enum { LAST_COUNTED_PASS = 6 * PASS };

enum { STAGES = 25, COSTS = 128 };

/* Where the cards lie at the start. Kings are left out: removing a free one never does harm. */
typedef struct {
    CardSet pyramid;
    CardSet covers[CARD_LIMIT];  /* all the cards that must leave before this one is free */
    CardSet beneath[CARD_LIMIT]; /* in the relaxed game, the cards that this one lies directly on */
    Card deck[PASS];             /* the waste and then the stock, in the order drawn */
    int deck_size;
    int time_limit;
    bool clearable[FAMILIES][FAMILY_SUBSETS];
} Layout;

typedef struct {
    CardSet cards; /* the key: those still in play */
    uint8_t time;
} State;

static CardSet rank_set(int rank) {
    return (CardSet)SUIT_BITS << card_make(rank, CLUBS);
}

static CardSet partners(Card card) {
    return rank_set(KING - card_rank(card));
}

static int family_subset(CardSet cards, int low_rank) {
    return (int)((cards >> card_make(low_rank, CLUBS) & SUIT_BITS) |
                 (cards >> card_make(KING - low_rank, CLUBS) & SUIT_BITS) << SUIT_COUNT);
}

static CardSet family_cards(int subset, int low_rank) {
    return (CardSet)(subset & SUIT_BITS) << card_make(low_rank, CLUBS) |
           (CardSet)(subset >> SUIT_COUNT) << card_make(KING - low_rank, CLUBS);
}

/* Those of `among` that none of `cards` covers. */
static CardSet uncovered(const Layout *layout, CardSet cards, CardSet among) {
    CardSet found = 0;
    for (; among; among &= among - 1)
        found |= (CardSet) !(layout->covers[card_set_lowest(among)] & cards)
                 << card_set_lowest(among);
    return found;
}

/* The covered cards that a free one may pair with, because it alone of `cards` covers them. */
static CardSet held_by(const Layout *layout, CardSet cards, Card card) {
    return uncovered(layout, cards ^ card_set_of(card),
                     layout->beneath[card] & cards & partners(card));
}

/* Works out which subsets of a family could leave the pyramid if no other card were in the way and
 * the whole deck were at hand. */
static void find_clearable(Layout *layout, int low_rank) {
    bool *clearable = layout->clearable[low_rank - ACE];
    for (int subset = 0; subset < FAMILY_SUBSETS; subset++) {
        CardSet cards = family_cards(subset, low_rank);
        CardSet free_cards = uncovered(layout, cards, cards);
        bool found = !(cards & layout->pyramid);
        for (CardSet rest = free_cards; rest && !found; rest &= rest - 1) {
            Card card = card_set_lowest(rest);
            CardSet others = (rest & partners(card)) | held_by(layout, cards, card);
            for (; others && !found; others &= others - 1)
                found = clearable[subset -
                                  family_subset(card_set_of(card) | (others & -others), low_rank)];
        }
        clearable[subset] = found;
    }
}

static void lay_out_pyramid(Layout *layout, const Variant *variant, const Board *board) {
    CardSet blocks[PYRAMID_SPOTS + PYRAMID_ROWS + 1] = {0}; /* a spot's card and its covers */
    for (int spot = PYRAMID_SPOTS - 1; spot >= 0; spot--) {
        int left = spot + PYRAMID_RULES.piles[PYRAMID_SPOT + spot].row + 1;
        Card card = board_top(board, PYRAMID_SPOT + spot);
        blocks[spot] = blocks[left] | blocks[left + 1];
        if (card != NO_CARD && card_rank(card) != KING) {
            layout->covers[card] = blocks[spot];
            layout->pyramid |= card_set_of(card);
            blocks[spot] |= card_set_of(card);
            for (int cover = left; variant->relaxed && cover <= left + 1 && cover < PYRAMID_SPOTS;
                 cover++)
                layout->beneath[board_top(board, PYRAMID_SPOT + cover)] |= card_set_of(card);
        }
    }
}

static void add_to_deck(Layout *layout, State *state, Card card) {
    if (card_rank(card) != KING) {
        layout->deck[layout->deck_size++] = card;
        state->cards |= card_set_of(card);
    }
}

static State lay_out(Layout *layout, const Variant *variant, const Board *board) {
    *layout = (Layout){.time_limit =
                           variant->passes ? (variant->passes - board->recycles) * PASS : INT_MAX};
    lay_out_pyramid(layout, variant, board);
    State state = {.cards = layout->pyramid};
    for (int i = 0; i < board_count(board, PYRAMID_WASTE); i++)
        add_to_deck(layout, &state, board_cards(board, PYRAMID_WASTE)[i]);
    state.time = (uint8_t)layout->deck_size;
    for (int i = 1; i <= board_count(board, PYRAMID_STOCK); i++)
        add_to_deck(layout, &state, board_lead(board, PYRAMID_STOCK, i));
    for (int rank = ACE; rank <= FAMILIES; rank++)
        find_clearable(layout, rank);
    return state;
}

/* A move of the search is two cards, and the time at which they leave. */
static void offer(Search *search, const Layout *layout, const State *state, Card card,
                  CardSet others, int time) {
    int rank = card_rank(card), low_rank = rank <= FAMILIES ? rank : KING - rank;
    for (others &= partners(card); others && time < layout->time_limit; others &= others - 1) {
        CardSet left = state->cards ^ card_set_of(card) ^ card_set_of(card_set_lowest(others));
        if (layout->clearable[low_rank - ACE][family_subset(left, low_rank)])
            search_offer(search, move_make(card, card_set_lowest(others), time),
                         STAGES - 1 - __builtin_popcountll(left) / 2,
                         time + __builtin_popcountll(left & layout->pyramid));
    }
}

static void apply(const void *context, void *position, Move move) {
    (void)context;
    State *state = position;
    state->cards ^= card_set_of(move.from) | card_set_of(move.to);
    state->time = move.count < LAST_COUNTED_PASS ? move.count : (uint8_t)(move.count - PASS);
}

/* Offers each pair at the first time that drawing makes it free. */
static int expand(Search *search, const void *context, const void *position) {
    const Layout *layout = context;
    const State *state = position;
    CardSet standing = state->cards & layout->pyramid;
    CardSet free_cards = uncovered(layout, standing, standing);
    for (CardSet rest = free_cards; rest; rest &= rest - 1) {
        Card card = card_set_lowest(rest);
        offer(search, layout, state, card, rest | held_by(layout, standing, card), state->time);
    }

    int drawn = state->time % PASS, pass_start = state->time - drawn;
    int waste_top = drawn - 1;
    while (waste_top >= 0 && !(state->cards & card_set_of(layout->deck[waste_top])))
        waste_top--;
    CardSet previous = 0;
    for (int place = 0; place < layout->deck_size; place++) {
        Card card = layout->deck[place];
        if (!(state->cards & card_set_of(card)))
            continue;
        int on_stock = pass_start + place + (place < drawn ? PASS : 0);
        offer(search, layout, state, card, free_cards, place == waste_top ? state->time : on_stock);
        offer(search, layout, state, card, previous, on_stock);
        previous = card_set_of(card);
    }
    return __builtin_popcountll(standing);
}

/* Drawing leads from an earlier time to any later one. */
static bool improves(const void *state, const void *known) {
    return ((const State *)state)->time < ((const State *)known)->time;
}

static const SearchGame GAME = {
    .state_size = sizeof(State),
    .key_size = sizeof(CardSet),
    .stages = STAGES,
    .costs = COSTS,
    .expand = expand,
    .apply = apply,
};

/* The pile on which one of `cards` is free, or NO_PILE. */
static int free_pile(const Board *board, CardSet cards) {
    for (int pile = 0; pile < PYRAMID_DISCARD; pile++)
        if ((cards & card_set_of(board_top(board, pile))) &&
            rules_liftable(&PYRAMID_RULES, board, pile))
            return pile;
    return NO_PILE;
}

/* The pile that has the card on top, free or not. NO_PILE if there is none. */
static int pile_under(const Board *board, Card card) {
    int pile = PYRAMID_DISCARD - 1;
    while (pile != NO_PILE && board_top(board, pile) != card)
        pile--;
    return pile;
}

/* Spells out the Kings and the draws between the pairs. */
static MoveList real_line(const Variant *variant, Board board, const MoveList *pairs) {
    MoveList line = {0};
    for (int next = 0; !rules_won(variant->rules, &board);) {
        int king = free_pile(&board, rank_set(KING));
        Move move = move_draw();
        if (king != NO_PILE) {
            move = move_make(king, PYRAMID_DISCARD, 1);
        } else if (next == pairs->count) {
            break;
        } else {
            int from = free_pile(&board, card_set_of(pairs->items[next].from));
            int to = pile_under(&board, pairs->items[next].to);
            if (from != NO_PILE && to != NO_PILE) {
                move = move_make(from, to, 1);
                next++;
            }
        }
        if (play_check(variant, &board, move))
            break;
        move_list_add(&line, move);
        play_apply(variant, &board, move);
    }
    return line;
}

static bool families_clearable(const Layout *layout, CardSet cards) {
    for (int rank = ACE; rank <= FAMILIES; rank++)
        if (!layout->clearable[rank - ACE][family_subset(cards, rank)])
            return false;
    return true;
}

Solution pyramid_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Layout layout;
    State start = lay_out(&layout, variant, board);
    if (!families_clearable(&layout, start.cards))
        return (Solution){.verdict = VERDICT_UNWINNABLE};
    /* With unlimited passes, drawing also leads from a later time to any earlier place. */
    SearchGame game = GAME;
    game.improves = variant->passes ? improves : NULL;
    Solution solution = search_run(&game, &layout, &start, budget);
    MoveList pairs = solution.line;
    solution.line = real_line(variant, *board, &pairs);
    move_list_free(&pairs);
    return solution;
}
