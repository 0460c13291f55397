/* Spider's table in a form that suits a search: quick to copy and compare. It can be made from a
 * view; a blank card that turns up stays out of play. */
#pragma once

#include "engine/games/spider.h"

enum { SPIDER_FACE_DOWN = 0x80 };

typedef struct {
    Card cards[MAX_CARDS]; /* column after column, face-down ones marked; then zeros */
    uint8_t ends[SPIDER_COLUMNS];
    uint8_t stock; /* how many cards are left to deal */
} SpiderTable;

SpiderTable spider_table_of(const Board *board);

/* How many of a column's last cards can move together. */
int spider_table_run(const SpiderTable *table, int column);

void spider_table_move(SpiderTable *table, Move move);

bool spider_table_can_deal(const Variant *variant, const SpiderTable *table);

/* Counts the face-down cards and the runs to make, so it falls only when there is progress. */
int spider_table_work_left(const SpiderTable *table);

/* `stock` holds the cards as the board does, the next one last. */
void spider_table_deal(SpiderTable *table, const Card *stock);

static inline int spider_table_start(const SpiderTable *table, int column) {
    return column ? table->ends[column - 1] : 0;
}

static inline int spider_table_count(const SpiderTable *table, int column) {
    return table->ends[column] - spider_table_start(table, column);
}

static inline int spider_table_size(const SpiderTable *table) {
    return table->ends[SPIDER_COLUMNS - 1];
}
