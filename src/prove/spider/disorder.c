#include "prove/spider/disorder.h"

#include <string.h>

/* A bit for each rank from the Two to the King. */
enum { PARENT_RANKS = (1 << (KING + 1)) - (1 << (ACE + 1)) };

enum { MIDDLE_RANK = 7 };

/* An off-suit card costs more than a gap, since it takes a place that the next card might need. */
/* clang-format off */
const SpiderWeights SPIDER_PLAYING_WEIGHTS = {
    .off_suit = 46, .low_off_suit = 6, .gap = 17, .inversion = 24, .unknown = 40, .first = 46,
    .face_down = 44, .run = 35, .missing_rank = 11, .no_space = 24};
/* clang-format on */

static int link_between(const SpiderWeights *weights, int parent, int rank) {
    if (parent > KING)
        return weights->first;
    if (parent == 0 || rank == 0)
        return weights->unknown;
    return parent == rank + 1 ? weights->off_suit + weights->low_off_suit * (MIDDLE_RANK - rank) /
                                                        (MIDDLE_RANK - ACE)
           : parent > rank ? weights->gap
                           : weights->inversion;
}

void spider_scale_init(SpiderScale *scale, const SpiderWeights *weights) {
    scale->weights = *weights;
    for (int parent = 0; parent <= SPIDER_BASE; parent++) {
        int parent_rank = card_rank((Card)parent);
        for (int rank = 0; rank <= KING; rank++)
            memset(&scale->links[parent][card_make(rank, CLUBS)],
                   link_between(weights, parent_rank, rank), SUIT_COUNT);
        if (parent_rank > ACE && parent_rank <= KING)
            scale->links[parent][parent - SUIT_COUNT] = 0;
    }
}

int spider_disorder(const SpiderScale *scale, const SpiderTable *table) {
    const SpiderWeights *weights = &scale->weights;
    const Card *cards = table->cards;
    int size = spider_table_size(table), disorder = 0, face_down = 0;

    /* One loop over all the cards is far quicker than one a column. The joins are mended below. */
    for (int i = 1; i < size; i++) {
        disorder += spider_link(scale, cards[i - 1], cards[i]);
        face_down += cards[i - 1] / SPIDER_FACE_DOWN;
    }
    unsigned top_ranks = 0;
    for (int column = 0; column < table->columns; column++) {
        int start = spider_table_start(table, column);
        top_ranks |= 1U << card_rank(spider_table_top(table, column));
        if (start < table->ends[column])
            disorder +=
                weights->first - (start ? spider_link(scale, cards[start - 1], cards[start]) : 0);
    }
    return disorder + face_down * weights->face_down + (size + table->stock) / KING * weights->run +
           __builtin_popcount(PARENT_RANKS & ~top_ranks) * weights->missing_rank +
           (top_ranks >> card_rank(SPIDER_BASE) ? 0 : weights->no_space);
}
