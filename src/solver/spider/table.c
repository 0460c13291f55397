#include "solver/spider/table.h"

#include <string.h>

enum { FACE_DOWN = 0x80 };

const SpiderWeights SPIDER_WORK_LEFT = {.face_down = 1, .run = 1};

static int start_of(const SpiderTable *table, int column) {
    return column ? table->ends[column - 1] : 0;
}

/* False for a face-down parent, whose mark puts it out of range. */
static bool in_suit(Card card, Card parent) {
    return card + SUIT_COUNT == parent;
}

static int run_of(const SpiderTable *table, int column) {
    int start = start_of(table, column), lead = table->ends[column] - 1;
    if (lead < start || table->cards[lead] == NO_CARD)
        return 0;
    while (lead > start && in_suit(table->cards[lead], table->cards[lead - 1]))
        lead--;
    return table->ends[column] - lead;
}

SpiderTable spider_table_of(const Board *board) {
    SpiderTable table = {.stock = (uint8_t)board_count(board, SPIDER_STOCK)};
    uint8_t size = 0;
    for (int column = 0; column < SPIDER_COLUMNS; column++) {
        int pile = SPIDER_COLUMN + column;
        for (int i = 0; i < board_count(board, pile); i++)
            table.cards[size++] =
                board_cards(board, pile)[i] | (i < board->face_down[pile] ? FACE_DOWN : 0);
        table.ends[column] = size;
    }
    return table;
}

/* The cost of a face-up card that lies at `place` in a column that starts at `start`. */
static inline int link_cost(const SpiderWeights *weights, Card card, const Card *start,
                            const Card *place) {
    if (place == start)
        return weights->column;
    Card parent = place[-1];
    if (parent & FACE_DOWN)
        return weights->column + weights->hiding;
    int step = card_rank(parent) - card_rank(card);
    return in_suit(card, parent) ? 0
           : step == 1           ? weights->off_suit
           : step > 1            ? weights->gap
                                 : weights->inversion;
}

int spider_table_disorder(const SpiderTable *table, const SpiderWeights *weights) {
    int disorder = (spider_table_size(table) + table->stock) / KING * weights->run;
    for (int column = 0; column < SPIDER_COLUMNS; column++) {
        const Card *start = table->cards + start_of(table, column);
        for (const Card *card = start; card < table->cards + table->ends[column]; card++)
            disorder +=
                *card & FACE_DOWN ? weights->face_down : link_cost(weights, *card, start, card);
    }
    return disorder;
}

/* The change in disorder when a column loses its cards from `lead` on. */
static int lifting_change(const SpiderWeights *weights, const Card *start, const Card *lead) {
    int change = -link_cost(weights, *lead, start, lead);
    if (lead > start && (lead[-1] & FACE_DOWN))
        change += link_cost(weights, lead[-1] ^ FACE_DOWN, start, lead - 1) - weights->face_down;
    return change;
}

static SpiderOption option_for(const SpiderTable *table, const SpiderWeights *weights, int from,
                               int to, int count) {
    const Card *cards = table->cards, *lead = cards + table->ends[from] - count;
    int change = lifting_change(weights, cards + start_of(table, from), lead) +
                 link_cost(weights, *lead, cards + start_of(table, to), cards + table->ends[to]);
    return (SpiderOption){move_make(SPIDER_COLUMN + from, SPIDER_COLUMN + to, count), change};
}

int spider_table_options(const SpiderTable *table, const SpiderWeights *weights,
                         SpiderOption options[SPIDER_MAX_OPTIONS]) {
    unsigned topped_by[KING + 1] = {0}, empty = 0; /* sets of columns */
    for (int column = 0; column < SPIDER_COLUMNS; column++) {
        if (spider_table_count(table, column) > 0)
            topped_by[card_rank(table->cards[table->ends[column] - 1])] |= 1U << column;
        else if (table->stock > 0 || !empty)
            empty |= 1U << column;
    }
    int listed = 0;
    for (int from = 0; from < SPIDER_COLUMNS; from++) {
        for (int count = run_of(table, from); count > 0; count--) {
            int rank = card_rank(table->cards[table->ends[from] - count]);
            unsigned targets = rank < KING ? topped_by[rank + 1] : 0;
            if (table->stock > 0 || count < spider_table_count(table, from))
                targets |= empty;
            for (; targets; targets &= targets - 1)
                options[listed++] = option_for(table, weights, from, __builtin_ctz(targets), count);
        }
    }
    return listed;
}

/* Drops a column's last cards, and turns up the card beneath. */
static void take(SpiderTable *table, int column, int count) {
    int size = spider_table_size(table), end = table->ends[column];
    memmove(table->cards + end - count, table->cards + end, (size_t)(size - end));
    memset(table->cards + size - count, 0, (size_t)count);
    for (int later = column; later < SPIDER_COLUMNS; later++)
        table->ends[later] = (uint8_t)(table->ends[later] - count);
    if (spider_table_count(table, column) > 0)
        table->cards[table->ends[column] - 1] &= (Card)~FACE_DOWN;
}

/* Adds cards to a column. If they complete a run, it leaves. */
static void land(SpiderTable *table, int column, const Card *cards, int count) {
    int size = spider_table_size(table), end = table->ends[column];
    memmove(table->cards + end + count, table->cards + end, (size_t)(size - end));
    memcpy(table->cards + end, cards, (size_t)count);
    for (int later = column; later < SPIDER_COLUMNS; later++)
        table->ends[later] = (uint8_t)(table->ends[later] + count);
    if (card_rank(cards[count - 1]) == ACE && run_of(table, column) == KING)
        take(table, column, KING);
}

void spider_table_move(SpiderTable *table, Move move) {
    int from = move.from - SPIDER_COLUMN;
    Card run[KING];
    memcpy(run, table->cards + table->ends[from] - move.count, move.count);
    take(table, from, move.count);
    land(table, move.to - SPIDER_COLUMN, run, move.count);
}

bool spider_table_can_deal(const Variant *variant, const SpiderTable *table) {
    bool filled = true;
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        filled &= spider_table_count(table, column) > 0;
    return table->stock > 0 &&
           (filled || variant->relaxed || spider_table_size(table) < SPIDER_COLUMNS);
}

void spider_table_deal(SpiderTable *table, const Card *stock) {
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        land(table, column, &stock[--table->stock], 1);
}
