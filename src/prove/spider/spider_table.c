#include "prove/spider/spider_table.h"

/* False for a face-down parent, whose mark puts it out of range. */
static bool in_suit(Card card, Card parent) {
    return card + SUIT_COUNT == parent;
}

int spider_table_run(const SpiderTable *table, int column) {
    int start = spider_table_start(table, column), lead = table->ends[column] - 1;
    if (lead < start || table->cards[lead] == NO_CARD)
        return 0;
    while (lead > start && in_suit(table->cards[lead], table->cards[lead - 1]))
        lead--;
    return table->ends[column] - lead;
}

SpiderTable spider_table_of(const Rules *rules, const Board *board) {
    SpiderTable table = {.stock = (uint8_t)board_count(board, SPIDER_STOCK),
                         .columns = (uint8_t)(rules->pile_count - SPIDER_COLUMN)};
    uint8_t size = 0;
    for (int column = 0; column < SPIDER_COLUMNS; column++) {
        int pile = SPIDER_COLUMN + column;
        for (int i = 0; i < board_count(board, pile); i++)
            table.cards[size++] =
                board_cards(board, pile)[i] | (i < board->face_down[pile] ? SPIDER_FACE_DOWN : 0);
        table.ends[column] = size;
    }
    return table;
}

int spider_table_work_left(const SpiderTable *table) {
    int face_down = 0;
    for (int i = 0; i < MAX_CARDS; i++)
        face_down += table->cards[i] / SPIDER_FACE_DOWN;
    return face_down + (spider_table_size(table) + table->stock) / KING;
}

/* Drops a column's last cards, and turns up the card beneath. */
static void take(SpiderTable *table, int column, int count) {
    int size = spider_table_size(table), end = table->ends[column];
    memmove(table->cards + end - count, table->cards + end, (size_t)(size - end));
    memset(table->cards + size - count, 0, (size_t)count);
    for (int later = column; later < SPIDER_COLUMNS; later++)
        table->ends[later] = (uint8_t)(table->ends[later] - count);
    if (spider_table_count(table, column) > 0)
        table->cards[table->ends[column] - 1] &= (Card)~SPIDER_FACE_DOWN;
}

/* Adds cards to a column. If they complete a run, it leaves. */
static void land(SpiderTable *table, int column, const Card *cards, int count) {
    int size = spider_table_size(table), end = table->ends[column];
    memmove(table->cards + end + count, table->cards + end, (size_t)(size - end));
    memcpy(table->cards + end, cards, (size_t)count);
    for (int later = column; later < SPIDER_COLUMNS; later++)
        table->ends[later] = (uint8_t)(table->ends[later] + count);
    if (card_rank(cards[count - 1]) == ACE && spider_table_run(table, column) == KING)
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
    for (int column = 0; column < table->columns; column++)
        filled &= spider_table_count(table, column) > 0;
    return table->stock > 0 &&
           (filled || variant->relaxed || spider_table_size(table) < table->columns);
}

void spider_table_deal(SpiderTable *table, const Card *stock) {
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        land(table, column, &stock[--table->stock], 1);
}
