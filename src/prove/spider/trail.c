#include "prove/spider/trail.h"

#include "base/numbers.h"
#include "prove/spider/carry.h"

/* How aimless a move looks, in units of disorder. Later moves inherit half. */
enum {
    SPLITS_A_RUN = 42,
    EMPTIES_A_COLUMN = -16,
    SAME_SOURCE = -14,   /* as the move before */
    OTHER_COLUMNS = 25,  /* it touches neither column of the move before */
    FINDS_MOVABLE = -12, /* the card beneath has a parent waiting; not inherited */
    MOST_AIMLESS = 300,
};

static int aimlessness_of_lifting(const SpiderTrail *trail, int column, int count) {
    Card lead = trail->table.cards[trail->table.ends[column] - count];
    Card parent = spider_table_beneath(&trail->table, column, count);
    return SPLITS_A_RUN * (parent == lead + SUIT_COUNT) +
           EMPTIES_A_COLUMN * (parent == SPIDER_BASE) +
           SAME_SOURCE * (SPIDER_COLUMN + column == trail->last_from);
}

static int aimlessness_of_route(const SpiderTrail *trail, Move move) {
    unsigned last = 1U << trail->last_from | 1U << trail->last_to;
    return OTHER_COLUMNS * ((trail->moves > 0) & !(last & (1U << move.from | 1U << move.to)));
}

void spider_trail_move(SpiderTrail *trail, Move move) {
    int aimlessness = trail->aimlessness + aimlessness_of_route(trail, move) +
                      aimlessness_of_lifting(trail, move.from - SPIDER_COLUMN, move.count);
    trail->aimlessness = (int16_t)clamp_int(aimlessness, -MOST_AIMLESS, MOST_AIMLESS);
    int moves = 2 * spider_carry_runs(&trail->table, move) - 1;
    trail->moves = (uint8_t)min_int(trail->moves + moves, UINT8_MAX);
    trail->last_from = move.from;
    trail->last_to = move.to;
    spider_table_move(&trail->table, move);
}

void spider_trail_offer(Search *search, const SpiderScale *scale, const SpiderTrail *trail,
                        int disorder, int stage, SpiderMoves which) {
    const SpiderTable *table = &trail->table;
    Card tops[SPIDER_COLUMNS];
    CardSet top_set = 0;
    unsigned topped_by[SPIDER_BASE / SUIT_COUNT + 2] = {0}; /* by rank, a set of columns */
    for (int column = 0; column < table->columns; column++) {
        tops[column] = spider_table_top(table, column);
        top_set |= card_set_of(tops[column]);
        topped_by[card_rank(tops[column])] |= 1U << column;
    }
    unsigned empty = topped_by[card_rank(SPIDER_BASE)];
    int spare = __builtin_popcount(empty);
    bool columns_alike = which != SPIDER_ALL_MOVES;
    if (columns_alike)
        empty &= -empty;

    for (int from = 0; from < table->columns; from++) {
        int most = which == SPIDER_CARRIES ? spider_carry_limit(table, from, spare, top_set)
                                           : spider_table_run(table, from);
        int most_to_empty = which == SPIDER_CARRIES && spare > 0
                                ? spider_carry_limit(table, from, spare - 1, top_set)
                                : most;
        if (columns_alike)
            most_to_empty = min_int(most_to_empty, spider_table_count(table, from) - 1);
        for (int count = most; count > 0; count--) {
            Card lead = table->cards[table->ends[from] - count],
                 parent = spider_table_beneath(table, from, count);
            unsigned targets =
                topped_by[card_rank(lead) + 1] | (count <= most_to_empty ? empty : 0);
            if (!targets)
                continue;
            int rank = card_rank(parent % SPIDER_FACE_DOWN);
            int lifted = disorder - spider_link(scale, parent, lead) -
                         parent / SPIDER_FACE_DOWN * scale->weights.face_down +
                         trail->aimlessness / 2 + aimlessness_of_lifting(trail, from, count) +
                         FINDS_MOVABLE * (rank > 0 && topped_by[rank + 1]);
            for (; targets; targets &= targets - 1) {
                int to = __builtin_ctz(targets);
                Move move = move_make(SPIDER_COLUMN + from, SPIDER_COLUMN + to, count);
                search_offer(search, move, stage,
                             spider_cost(lifted + spider_link(scale, tops[to], lead) +
                                         aimlessness_of_route(trail, move)));
            }
        }
    }
}
