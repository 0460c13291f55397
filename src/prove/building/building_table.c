#include "prove/building/building_table.h"

#include <string.h>

bool table_suits(const Variant *variant) {
    const Rules *rules = variant->rules;
    int piles = rules->pile_count - rules_count_piles(rules, PILE_FOUNDATION) -
                rules_count_piles(rules, PILE_RUNS);
    return rules->building && piles <= MAX_TABLE_PILES;
}

/* Gives the table's next numbers to the piles of a kind, and returns the first, or NO_PILE. */
static int add_piles(BuildingLayout *layout, PileKind kind) {
    const Rules *rules = layout->variant->rules;
    int first = layout->pile_count;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == kind && variant_has_pile(layout->variant, pile))
            layout->engine_piles[layout->pile_count++] = pile;
    return layout->pile_count > first ? first : NO_PILE;
}

/* A card is safe when all that could be put on it is up. With one deck it is enough that they could
 * go up instead, and so could all that might be put on them, unless cards move with others on top.
 * With two decks its twin's foundation must be ready too. */
static void set_safe_leads(BuildingLayout *layout) {
    const Building *building = layout->building;
    bool slack = layout->foundations == SUIT_COUNT && building->lift != LIFT_ANY;
    for (Suit suit = CLUBS; suit <= SPADES; suit++) {
        for (int i = 0; i < layout->foundations; i++) {
            Suit other = (Suit)(i % SUIT_COUNT);
            int lead = KING;
            if (other == suit || build_allows_suits(building->build, other, suit))
                lead = 1 + slack;
            else if (slack && building->build == BUILD_ALTERNATING)
                lead = 3;
            layout->safe_lead[suit][i] = (uint8_t)lead;
        }
    }
}

static void lay_out(BuildingLayout *layout, const Variant *variant) {
    const Rules *rules = variant->rules;
    *layout = (BuildingLayout){variant, rules->building,
                               .first_foundation = rules_find_pile(rules, PILE_FOUNDATION, 0),
                               .foundations = rules_count_piles(rules, PILE_FOUNDATION)};
    add_piles(layout, PILE_COLUMN);
    layout->columns = layout->pile_count;
    add_piles(layout, PILE_CELL);
    layout->cells = layout->pile_count - layout->columns;
    layout->reserve = add_piles(layout, PILE_RESERVE);
    layout->waste = add_piles(layout, PILE_WASTE);
    layout->stock = add_piles(layout, PILE_STOCK);
    set_safe_leads(layout);
}

static int add_card(BuildingLayout *layout, int rank, Suit suit) {
    int card = layout->card_count++;
    layout->faces[card] = card_make(rank, suit);
    for (Suit parent = CLUBS; parent <= SPADES && rank < KING; parent++)
        if (build_allows_suits(layout->building->build, suit, parent))
            layout->parents[card] |= card_set_of(card_make(rank + 1, parent));
    return card;
}

/* Gives all columns the first one's floor. */
static void forget_column_order(const BuildingLayout *layout, BuildingTable *table) {
    for (int pile = 0; pile < layout->columns; pile++) {
        uint8_t *link = &table->tops[pile];
        while (is_card(*link & ~FACE_DOWN))
            link = &table->under[*link & ~FACE_DOWN];
        *link = FLOOR | (*link & FACE_DOWN);
    }
}

BuildingTable table_of_board(BuildingLayout *layout, const Variant *variant, const Board *board) {
    lay_out(layout, variant);
    BuildingTable table = {.recycles = variant->passes ? board->recycles : 0};
    for (int pile = 0; pile < layout->pile_count; pile++) {
        int source = layout->engine_piles[pile];
        bool is_cell = pile >= layout->columns && pile < layout->columns + layout->cells;
        table.tops[pile] = (uint8_t)(FLOOR + (is_cell ? layout->columns : pile));
        for (int i = 0; i < board_count(board, source); i++) {
            Card face = board_cards(board, source)[i];
            int card = add_card(layout, board_rank(board, face), card_suit(face));
            bool face_down = i < board->face_down[source] && pile != layout->stock;
            table.under[card] = table.tops[pile] | (face_down ? FACE_DOWN : 0);
            table.tops[pile] = (uint8_t)card;
        }
    }
    for (int i = 0; i < layout->foundations; i++)
        table.heights[i] = (uint8_t)board_count(board, layout->first_foundation + i);
    table.cards_left = (uint8_t)layout->card_count;
    if (!table_awaits_deal(layout, &table))
        forget_column_order(layout, &table);
    return table;
}

void table_key(const void *context, const void *table, uint8_t *key) {
    (void)context;
    memcpy(key, (const char *)table + offsetof(BuildingTable, recycles), TABLE_KEY_SIZE);
}

/* Takes `lead` and all above it off a pile, and turns up the card beneath. */
static void lift(BuildingTable *table, int pile, int lead) {
    int beneath = table->tops[pile] = table->under[lead];
    if (is_card(beneath))
        table->under[beneath] &= (uint8_t)~FACE_DOWN;
}

static void transfer(BuildingTable *table, int from, int to, int count) {
    int top = table->tops[from], lead = top;
    while (--count > 0)
        lead = table->under[lead];
    lift(table, from, lead);
    table->under[lead] = table->tops[to];
    table->tops[to] = (uint8_t)top;
}

static void remove_top(BuildingTable *table, int pile) {
    int card = table->tops[pile];
    lift(table, pile, card);
    table->under[card] = GONE;
    table->cards_left--;
}

static bool ends_in_whole_run(const BuildingLayout *layout, const BuildingTable *table, int pile) {
    int card = table->tops[pile];
    Suit suit = card_suit(layout->faces[card]);
    for (int rank = ACE; rank <= KING; rank++, card = table->under[card])
        if (layout->faces[card] != card_make(rank, suit) || table_face_down(table, card))
            return false;
    return true;
}

/* What happens by itself to a pile that a move has changed. */
static void settle(const BuildingLayout *layout, BuildingTable *table, int pile) {
    if (pile >= layout->columns)
        return;
    while (layout->foundations == 0 && ends_in_whole_run(layout, table, pile))
        for (int i = 0; i < KING; i++)
            remove_top(table, pile);
    if (layout->reserve != NO_PILE && !is_card(table->tops[pile]) &&
        is_card(table->tops[layout->reserve]))
        transfer(table, layout->reserve, pile, 1);
}

static void deal(const BuildingLayout *layout, BuildingTable *table) {
    for (int pile = 0; pile < layout->columns && is_card(table->tops[layout->stock]); pile++) {
        transfer(table, layout->stock, pile, 1);
        settle(layout, table, pile);
    }
    if (!is_card(table->tops[layout->stock]))
        forget_column_order(layout, table);
}

static void draw(const BuildingLayout *layout, BuildingTable *table) {
    if (is_card(table->tops[layout->stock])) {
        for (int i = 0; i < layout->variant->draw && is_card(table->tops[layout->stock]); i++)
            transfer(table, layout->stock, layout->waste, 1);
        return;
    }
    while (is_card(table->tops[layout->waste]))
        transfer(table, layout->waste, layout->stock, 1);
    if (layout->variant->passes > 0)
        table->recycles++;
}

/* Of a suit's two foundations, the first is never the lower. */
static int foundation_for(const BuildingTable *table, Card face) {
    int first = (int)card_suit(face);
    return table->heights[first] < card_rank(face) ? first : first + SUIT_COUNT;
}

static void note(MoveList *line, Move move) {
    if (line)
        move_list_add(line, move);
}

void table_move(const BuildingLayout *layout, BuildingTable *table, Move move, MoveList *line) {
    if (move_is_draw(move)) {
        note(line, move);
        if (layout->waste == NO_PILE)
            deal(layout, table);
        else
            draw(layout, table);
        return;
    }
    for (; move.from == layout->waste && move.count > 1; move.count--) {
        note(line, move_draw());
        draw(layout, table);
    }
    int from = layout->engine_piles[move.from];
    if (move.to == UP) {
        int foundation = foundation_for(table, layout->faces[table->tops[move.from]]);
        note(line, move_make(from, layout->first_foundation + foundation, 1));
        table->heights[foundation]++;
        remove_top(table, move.from);
    } else {
        note(line, move_make(from, layout->engine_piles[move.to], move.count));
        transfer(table, move.from, move.to, move.count);
        settle(layout, table, move.to);
    }
    settle(layout, table, move.from);
}

static bool is_safe(const BuildingLayout *layout, const BuildingTable *table, int pile) {
    /* Taking a card from the waste at draw 3 changes which cards the next pass offers. */
    if (pile == layout->stock || (pile == layout->waste && layout->variant->draw > 1))
        return false;
    Card face = layout->faces[table->tops[pile]];
    for (int i = 0; i < layout->foundations; i++)
        if (card_rank(face) - table->heights[i] > layout->safe_lead[card_suit(face)][i])
            return false;
    return true;
}

static int safe_pile(const BuildingLayout *layout, const BuildingTable *table) {
    /* Before a deal, any card may be needed: to fill a column, or to carry what is dealt on it. */
    const Building *building = layout->building;
    if ((building->fill_before_deal || building->lift == LIFT_ANY) &&
        table_awaits_deal(layout, table))
        return NO_PILE;
    CardSet wanted = table_wanted(layout, table);
    for (int pile = 0; wanted && pile < layout->pile_count; pile++)
        if ((wanted >> layout->faces[table->tops[pile]] & 1) && is_safe(layout, table, pile))
            return pile;
    return NO_PILE;
}

void table_play_safe_cards(const BuildingLayout *layout, BuildingTable *table, MoveList *line) {
    for (int pile; (pile = safe_pile(layout, table)) != NO_PILE;)
        table_move(layout, table, move_make(pile, UP, 1), line);
}
