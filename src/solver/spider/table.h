/* Spider's table in a form that suits a search: quick to copy and compare, with a measure of its
 * disorder. It can be made from a view; a blank card that turns up stays out of play. */
#pragma once

#include "engine/games/spider.h"

typedef struct {
    Card cards[MAX_CARDS]; /* column after column, face-down ones marked; then zeros */
    uint8_t ends[SPIDER_COLUMNS];
    uint8_t stock; /* how many cards are left to deal */
} SpiderTable;

/* What each flaw adds to the disorder. */
typedef struct {
    int face_down; /* a card that has yet to be turned */
    int column;    /* a column that is not empty */
    int hiding;    /* a column with face-down cards */
    int off_suit;  /* a card on the next rank, of another suit */
    int gap;       /* a card on any other higher rank */
    int inversion; /* a card on its own rank or a lower one */
    int run;       /* a run that has yet to leave */
} SpiderWeights;

/* Counts face-down cards and runs to make, so it falls only when there is progress. */
extern const SpiderWeights SPIDER_WORK_LEFT;

typedef struct {
    Move move;
    int change; /* in the disorder */
} SpiderOption;

/* Each of up to 12 cards of each column, to each other column. */
enum { SPIDER_MAX_OPTIONS = SPIDER_COLUMNS * (SPIDER_COLUMNS - 1) * QUEEN };

SpiderTable spider_table_of(const Board *board);

int spider_table_disorder(const SpiderTable *table, const SpiderWeights *weights);

/* Lists the moves other than a deal. Once the stock is used up, the order of the columns no longer
 * matters, so only one empty column is used and no column moves to it whole. */
int spider_table_options(const SpiderTable *table, const SpiderWeights *weights,
                         SpiderOption options[SPIDER_MAX_OPTIONS]);

void spider_table_move(SpiderTable *table, Move move);

bool spider_table_can_deal(const Variant *variant, const SpiderTable *table);

/* `stock` holds the cards as the board does, the next one last. */
void spider_table_deal(SpiderTable *table, const Card *stock);

static inline int spider_table_count(const SpiderTable *table, int column) {
    return table->ends[column] - (column ? table->ends[column - 1] : 0);
}

static inline int spider_table_size(const SpiderTable *table) {
    return table->ends[SPIDER_COLUMNS - 1];
}
