#include "solver/games/tripeaks.h"

#include "solver/games/tripeaks_table.h"
#include "solver/search/search.h"

/* A stage for each size of the stock; within it, the fewer cards stand the better. */
static int expand(Search *search, const void *layout, const void *state) {
    PeaksTable table = *(const PeaksTable *)state;
    int stage = TRIPEAKS_STOCK_SIZE - table.stock, standing = __builtin_popcount(table.standing);
    if (table.stock > 0)
        search_offer(search, move_draw(), stage + 1, standing);
    for (SpotSet rest = peaks_playable(layout, table); rest; rest &= rest - 1)
        search_offer(search, peaks_first_move(rest), stage, standing - 1);
    return standing;
}

static void apply(const void *layout, void *state, Move move) {
    PeaksTable *table = state;
    *table = peaks_after(layout, *table, move);
}

static const SearchGame GAME = {
    .state_size = sizeof(PeaksTable),
    .key_size = offsetof(PeaksTable, uncovered),
    .stages = TRIPEAKS_STOCK_SIZE + 1,
    .costs = TRIPEAKS_SPOTS + 1,
    .expand = expand,
    .apply = apply,
};

Solution tripeaks_solve(const Variant *variant, const Board *board, const Budget *budget) {
    (void)variant;
    PeaksLayout layout;
    peaks_lay_out(&layout);
    PeaksTable start = peaks_read(&layout, board);
    return search_run(&GAME, &layout, &start, budget).solution;
}
