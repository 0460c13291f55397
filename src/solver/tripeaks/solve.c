#include "solver/tripeaks/tripeaks.h"

#include "solver/search/search.h"
#include "solver/tripeaks/table.h"

/* Between streaks the waste's top has no rank, so all the ways to clear the same spots meet. */
enum { BETWEEN_STREAKS = 0 };

/* A move of the search takes a spot, after as many draws as its count; or it ends the streak. */
static const Move END_STREAK = {.from = TRIPEAKS_WASTE};

static void offer_spots(Search *search, SpotSet spots, int stage, int draws, int stock) {
    for (; spots; spots &= spots - 1)
        search_offer(search, move_make(peaks_first_move(spots).from, TRIPEAKS_WASTE, draws), stage,
                     TRIPEAKS_STOCK_SIZE - stock);
}

static int expand(Search *search, const void *context, const void *state) {
    const PeaksLayout *layout = context;
    PeaksTable table = *(const PeaksTable *)state;
    int standing = __builtin_popcount(table.standing), cleared = TRIPEAKS_SPOTS - standing;
    if (table.waste_rank != BETWEEN_STREAKS) {
        search_offer(search, END_STREAK, cleared, TRIPEAKS_STOCK_SIZE - table.stock);
        offer_spots(search, peaks_playable(layout, table), cleared + 1, 0, table.stock);
        return standing;
    }
    /* Only a spot's first chance counts: the draws to a later one can be made afterwards. */
    SpotSet waiting = table.uncovered;
    for (int stock = table.stock - 1; stock >= 0 && waiting; stock--) {
        SpotSet fitting = waiting & layout->fitting[layout->stock_ranks[stock]];
        offer_spots(search, fitting, cleared + 1, table.stock - stock, stock);
        waiting ^= fitting;
    }
    return standing;
}

static void apply(const void *layout, void *state, Move move) {
    PeaksTable *table = state;
    bool takes_spot = !move_equal(move, END_STREAK);
    if (takes_spot) {
        table->stock -= move.count;
        *table = peaks_after(layout, *table, move_make(move.from, move.to, 1));
    }
    if (!takes_spot || !peaks_playable(layout, *table))
        table->waste_rank = BETWEEN_STREAKS;
}

static bool improves(const void *state, const void *known) {
    return ((const PeaksTable *)state)->stock > ((const PeaksTable *)known)->stock;
}

static const SearchGame GAME = {
    .state_size = sizeof(PeaksTable),
    .key_size = offsetof(PeaksTable, uncovered),
    .stages = TRIPEAKS_SPOTS + 1,
    .costs = TRIPEAKS_STOCK_SIZE + 1,
    .expand = expand,
    .apply = apply,
    .improves = improves,
};

static MoveList with_draws(const MoveList *plays) {
    MoveList line = {0};
    for (int i = 0; i < plays->count; i++) {
        for (int draws = 0; draws < plays->items[i].count; draws++)
            move_list_add(&line, move_draw());
        if (!move_equal(plays->items[i], END_STREAK))
            move_list_add(&line, move_make(plays->items[i].from, TRIPEAKS_WASTE, 1));
    }
    return line;
}

Solution tripeaks_solve(const Variant *variant, const Board *board, const Budget *budget) {
    (void)variant;
    PeaksLayout layout;
    peaks_lay_out(&layout);
    PeaksTable start = peaks_read(&layout, board);
    Solution solution = search_run(&GAME, &layout, &start, budget);
    MoveList plays = solution.line;
    solution.line = with_draws(&plays);
    move_list_free(&plays);
    return solution;
}
