/* Spider's table in a form that suits a search: quick to copy and compare. It can be made from a
 * view; a blank card that turns up stays out of play. */
#pragma once

#include "engine/games/spider.h"

#include <string.h>

enum {
    SPIDER_FACE_DOWN = 0x80,               /* a mark on a card */
    SPIDER_BASE = CARD_LIMIT + SUIT_COUNT, /* what a column starts on; nothing builds on its rank */
};

typedef struct {
    Card cards[MAX_CARDS]; /* column after column, face-down ones marked; then zeros */
    uint8_t ends[SPIDER_COLUMNS];
    uint8_t stock;   /* how many cards are left to deal */
    uint8_t columns; /* in a game with fewer, the others stay empty and take no card */
} SpiderTable;

SpiderTable spider_table_of(const Rules *rules, const Board *board);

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

static inline int spider_table_deals(const SpiderTable *table) {
    return (table->stock + table->columns - 1) / table->columns;
}

static inline int spider_table_size(const SpiderTable *table) {
    return table->ends[SPIDER_COLUMNS - 1];
}

/* What lies under a column's last `count` cards: a card, or SPIDER_BASE. */
static inline Card spider_table_beneath(const SpiderTable *table, int column, int count) {
    return count < spider_table_count(table, column) ? table->cards[table->ends[column] - count - 1]
                                                     : SPIDER_BASE;
}

static inline Card spider_table_top(const SpiderTable *table, int column) {
    return spider_table_beneath(table, column, 0);
}

/* Whether a card has turned up that the view did not show. */
static inline bool spider_table_has_blank(const SpiderTable *table) {
    return memchr(table->cards, NO_CARD, (size_t)spider_table_size(table));
}
