#include "prove/spider/carry.h"

#include <assert.h>

/* Cards can wait on a parent of another suit. On their own suit they might complete a run. */
static CardSet waiting_places(Card card) {
    CardSet parents = (CardSet)0xF << card_make(card_rank(card) + 1, CLUBS);
    return parents & ~card_set_of((Card)(card + SUIT_COUNT));
}

/* Each spare column doubles the runs that can go together, and a place to wait starts afresh. */
int spider_carry_limit(const SpiderTable *table, int column, int spare_columns, CardSet tops) {
    int count = 0, runs = 1;
    for (Card card = spider_table_top(table, column); card != NO_CARD && card != SPIDER_BASE;) {
        Card parent = spider_table_beneath(table, column, ++count);
        if (card_rank(parent) != card_rank(card) + 1)
            break;
        if (card_suit(parent) != card_suit(card))
            runs = tops & waiting_places(card) ? 1 : runs + 1;
        if (runs > 1 << spare_columns)
            break;
        card = parent;
    }
    return count;
}

int spider_carry_runs(const SpiderTable *table, Move carry) {
    const Card *cards = &table->cards[table->ends[carry.from - SPIDER_COLUMN] - carry.count];
    int runs = 1;
    for (int i = 1; i < carry.count; i++)
        runs += card_suit(cards[i]) != card_suit(cards[i - 1]);
    return runs;
}

/* A pile other than `except` that ends in one of `tops`, or NO_PILE. */
static int find_pile(const SpiderTable *table, CardSet tops, int except) {
    for (int pile = SPIDER_COLUMN; pile < SPIDER_COLUMN + table->columns; pile++)
        if (pile != except && tops & card_set_of(spider_table_top(table, pile - SPIDER_COLUMN)))
            return pile;
    return NO_PILE;
}

/* The last cards step aside: to a parent if one is waiting, or else half go to an empty column. */
static Move step_aside(const SpiderTable *table, Move carry) {
    const Card *end = &table->cards[table->ends[carry.from - SPIDER_COLUMN]];
    int runs = 0, half = spider_carry_runs(table, carry) / 2, half_count = 0;
    for (int count = 1; count < carry.count; count++) {
        if (card_suit(end[-count]) == card_suit(end[-count - 1]))
            continue;
        int place = find_pile(table, waiting_places(end[-count]), carry.to);
        if (place != NO_PILE)
            return move_make(carry.from, place, count);
        if (++runs == half)
            half_count = count;
    }
    int empty = find_pile(table, card_set_of(SPIDER_BASE), carry.to);
    assert(empty != NO_PILE);
    return move_make(carry.from, empty, half_count);
}

void spider_carry(SpiderTable *table, Move carry, MoveList *line) {
    if (spider_carry_runs(table, carry) == 1) {
        spider_table_move(table, carry);
        move_list_add(line, carry);
        return;
    }
    Move aside = step_aside(table, carry);
    spider_carry(table, aside, line);
    spider_carry(table, move_make(carry.from, carry.to, carry.count - aside.count), line);
    spider_carry(table, move_make(aside.to, carry.to, aside.count), line);
}
