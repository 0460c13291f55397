/* A clearing game is searched as sets of spots. Each card on the table has a spot, be it in a
 * column or a peak. */
#include "prove/provers.h"

#include "base/numbers.h"
#include "engine/play.h"
#include "prove/search/search.h"

#include <stdlib.h>

enum { MAX_SPOTS = 64 };

/* A bit for each spot. */
typedef uint64_t SpotSet;

/* What does not change in play. */
typedef struct {
    int waste_pile;
    uint16_t fits_on[KING + 1]; /* for each rank, a bit for each rank that it can be played on */

    int spot_count;
    uint8_t piles[MAX_SPOTS];
    SpotSet covers[MAX_SPOTS];  /* the spots that lie on each */
    SpotSet beneath[MAX_SPOTS]; /* the spots that each lies on */

    uint8_t ranks[MAX_SPOTS];
    SpotSet fitting[KING + 1];      /* the spots that can be played on each rank */
    uint8_t stock_ranks[MAX_CARDS]; /* the next one last */
} ClearingLayout;

typedef struct {
    SpotSet standing;
    uint8_t waste_rank;
    uint8_t stock;     /* how many cards are left */
    SpotSet uncovered; /* follows from `standing` */
} ClearingTable;

/* Between streaks the waste's top has no rank, so all the ways to clear the same spots meet. */
enum { BETWEEN_STREAKS = 0 };

/* A move of the search is `from` a spot, after as many draws as its count; or it ends a streak. */
enum { END_STREAK = MAX_SPOTS };

static int first_spot(SpotSet spots) {
    return __builtin_ctzll(spots);
}

static SpotSet playable(const ClearingLayout *layout, ClearingTable table) {
    return table.uncovered & layout->fitting[table.waste_rank];
}

static ClearingTable after_play(const ClearingLayout *layout, ClearingTable table, int spot) {
    table.waste_rank = layout->ranks[spot];
    table.standing ^= (SpotSet)1 << spot;
    table.uncovered ^= (SpotSet)1 << spot;
    for (SpotSet rest = layout->beneath[spot] & table.standing; rest; rest &= rest - 1)
        if (!(layout->covers[first_spot(rest)] & table.standing))
            table.uncovered |= rest & -rest;
    return table;
}

/* The engine's move that plays a spot. */
static Move move_of(const ClearingLayout *layout, int spot) {
    return move_make(layout->piles[spot], layout->waste_pile, 1);
}

/* Shows the rules each pair of ranks, on a table with no other card. */
static void learn_what_fits(ClearingLayout *layout, const Variant *variant) {
    int pile = layout->piles[0];
    Board board = {0};
    board_add(&board, pile, NO_CARD);
    board_add(&board, layout->waste_pile, NO_CARD);
    for (int rank = ACE; rank <= KING; rank++) {
        for (int waste_rank = ACE; waste_rank <= KING; waste_rank++) {
            board.cards[board_start(&board, pile)] = card_make(rank, CLUBS);
            board.cards[board_start(&board, layout->waste_pile)] = card_make(waste_rank, HEARTS);
            if (!variant->rules->check(variant, &board, move_of(layout, 0)))
                layout->fits_on[rank] |= 1U << waste_rank;
        }
    }
}

static bool lies_on(const Rules *rules, const ClearingLayout *layout, int cover, int spot) {
    const Pile *upper = &rules->piles[layout->piles[cover]];
    const Pile *lower = &rules->piles[layout->piles[spot]];
    if (upper == lower)
        return cover == spot + 1;
    return upper->kind == PILE_SPOT && upper->row == lower->row + 1 &&
           abs(upper->x - lower->x) == 1;
}

static ClearingTable lay_out(ClearingLayout *layout, const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    int stock = rules_find_pile(rules, PILE_STOCK, 0);
    *layout = (ClearingLayout){.waste_pile = rules_find_pile(rules, PILE_WASTE, 0)};
    ClearingTable table = {.waste_rank = (uint8_t)card_rank(board_top(board, layout->waste_pile)),
                           .stock = (uint8_t)board_count(board, stock)};
    for (int i = 0; i < table.stock; i++)
        layout->stock_ranks[i] = (uint8_t)card_rank(board_cards(board, stock)[i]);
    for (int pile = 0; pile < rules->pile_count; pile++) {
        for (int i = 0; rules_pile_traits(rules, pile)->tableau && i < board_count(board, pile);
             i++) {
            layout->ranks[layout->spot_count] = (uint8_t)card_rank(board_cards(board, pile)[i]);
            layout->piles[layout->spot_count++] = (uint8_t)pile;
        }
    }
    if (layout->spot_count > 0)
        learn_what_fits(layout, variant);

    for (int spot = 0; spot < layout->spot_count; spot++) {
        for (int cover = spot + 1; cover < layout->spot_count; cover++) {
            if (lies_on(rules, layout, cover, spot)) {
                layout->covers[spot] |= (SpotSet)1 << cover;
                layout->beneath[cover] |= (SpotSet)1 << spot;
            }
        }
        for (unsigned ranks = layout->fits_on[layout->ranks[spot]]; ranks; ranks &= ranks - 1)
            layout->fitting[__builtin_ctz(ranks)] |= (SpotSet)1 << spot;
        table.standing |= (SpotSet)1 << spot;
        table.uncovered |= (SpotSet)!layout->covers[spot] << spot;
    }
    return table;
}

bool is_clearing_game(const Variant *variant) {
    const Rules *rules = variant->rules;
    return rules_pile_kind(rules, play_home_pile(rules)) == PILE_WASTE && variant->passes == 1 &&
           rules->deck_size <= MAX_SPOTS;
}

/* Each standing card needs a card of its own to be played on. Going up the ranks, those from below
 * are used first, since no later rank can use them. A card that fits anything but its neighbours,
 * as where King and Ace meet, is left out of the count. */
static bool lacks_neighbours(const ClearingLayout *layout, const ClearingTable *table) {
    int wanted[KING + 1] = {0}, spare[KING + 2] = {0};
    for (SpotSet rest = table->standing; rest; rest &= rest - 1)
        wanted[layout->ranks[first_spot(rest)]]++;
    for (int i = 0; i < table->stock; i++)
        spare[layout->stock_ranks[i]]++;
    for (int rank = ACE; rank <= KING; rank++)
        spare[rank] += wanted[rank];
    for (int rank = ACE; rank <= KING; rank++) {
        unsigned neighbours = 1U << (rank - 1) | 1U << (rank + 1);
        if (!(layout->fits_on[rank] & ~neighbours))
            spare[rank + 1] -= max_int(wanted[rank] - spare[rank - 1], 0);
        if (spare[rank + 1] < 0)
            return true;
    }
    return false;
}

static void offer_spots(Search *search, SpotSet spots, int stage, int draws, int stock) {
    for (; spots; spots &= spots - 1)
        search_offer(search, move_make(first_spot(spots), 0, draws), stage, MAX_SPOTS - 1 - stock);
}

static int expand(Search *search, const void *context, const void *state) {
    const ClearingLayout *layout = context;
    const ClearingTable *table = state;
    int standing = __builtin_popcountll(table->standing), cleared = layout->spot_count - standing;
    if (table->waste_rank != BETWEEN_STREAKS) {
        search_offer(search, move_make(END_STREAK, 0, 0), cleared, MAX_SPOTS - 1 - table->stock);
        offer_spots(search, playable(layout, *table), cleared + 1, 0, table->stock);
        return standing;
    }
    /* Only a spot's first chance counts: the draws to a later one can be made afterwards. */
    SpotSet waiting = lacks_neighbours(layout, table) ? 0 : table->uncovered;
    for (int stock = table->stock - 1; stock >= 0 && waiting; stock--) {
        SpotSet fitting = waiting & layout->fitting[layout->stock_ranks[stock]];
        offer_spots(search, fitting, cleared + 1, table->stock - stock, stock);
        waiting ^= fitting;
    }
    return standing;
}

static void apply(const void *layout, void *state, Move move) {
    ClearingTable *table = state;
    if (move.from != END_STREAK) {
        table->stock -= move.count;
        *table = after_play(layout, *table, move.from);
    }
    if (move.from == END_STREAK || !playable(layout, *table))
        table->waste_rank = BETWEEN_STREAKS;
}

static bool has_more_stock(const void *state, const void *known) {
    return ((const ClearingTable *)state)->stock > ((const ClearingTable *)known)->stock;
}

static MoveList with_draws(const ClearingLayout *layout, const MoveList *plays) {
    MoveList line = {0};
    for (int i = 0; i < plays->count; i++) {
        for (int draws = 0; draws < plays->items[i].count; draws++)
            move_list_add(&line, move_draw());
        if (plays->items[i].from != END_STREAK)
            move_list_add(&line, move_of(layout, plays->items[i].from));
    }
    return line;
}

Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget) {
    ClearingLayout layout;
    ClearingTable start = lay_out(&layout, variant, board);
    SearchGame game = {
        .state_size = sizeof start,
        .key_size = offsetof(ClearingTable, stock),
        .stages = layout.spot_count + 1,
        .costs = MAX_SPOTS,
        .expand = expand,
        .apply = apply,
        .improves = has_more_stock,
    };
    Solution solution = search_run(&game, &layout, &start, budget);
    MoveList plays = solution.line;
    solution.line = with_draws(&layout, &plays);
    move_list_free(&plays);
    return solution;
}
