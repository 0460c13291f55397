#include "prove/clearing/clearing.h"

#include "base/numbers.h"
#include "engine/play.h"
#include "prove/clearing/table.h"
#include "prove/search/search.h"

/* Between streaks the waste's top has no rank, so all the ways to clear the same spots meet. */
enum { BETWEEN_STREAKS = 0 };

/* A move of the search is `from` a spot, after as many draws as its count; or it ends a streak. */
enum { END_STREAK = MAX_SPOTS };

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
        offer_spots(search, clearing_playable(layout, *table), cleared + 1, 0, table->stock);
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
        *table = clearing_after_play(layout, *table, move.from);
    }
    if (move.from == END_STREAK || !clearing_playable(layout, *table))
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
            move_list_add(&line, clearing_move(layout, plays->items[i].from));
    }
    return line;
}

Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget) {
    ClearingLayout layout;
    clearing_lay_out(&layout, variant, board);
    ClearingTable start = clearing_read(&layout, board);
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
