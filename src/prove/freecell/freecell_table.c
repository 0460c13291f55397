#include "prove/freecell/freecell_table.h"

#include "base/numbers.h"

static const CardSet ACES = 0xF0;
static const CardSet RED_CARDS = 0x66666666666660;
static const CardSet BLACK_CARDS = 0x99999999999990;

/* Lays `run`, which goes from `lead` to `top`, on a pile. */
static void put(FreeCellTable *table, int pile, CardSet run, Card lead, Card top) {
    if (pile >= FREECELL_COLUMN) {
        table->under[lead] = table->tops[pile];
        table->columns[pile - FREECELL_COLUMN] |= run;
        table->exposed = (table->exposed & ~card_set_of(table->tops[pile])) | card_set_of(top);
    } else if (pile >= FREECELL_FOUNDATION) {
        table->under[lead] = GONE_UP;
        table->wanted ^= run | run << SUIT_COUNT;
        table->exposed &= ~run;
    } else {
        table->under[lead] = IN_CELL;
        table->exposed |= run;
    }
    table->tops[pile] = top;
}

FreeCellTable freecell_table_of(const Variant *variant, const Board *board) {
    FreeCellTable table = {.wanted = ACES,
                           .cells = (uint8_t)variant->cells,
                           .in_suit = variant->rules == &BAKERS_GAME_RULES};
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        for (Suit parent = CLUBS; parent <= SPADES; parent++)
            if (build_allows_suits(variant->rules->building->build, suit, parent))
                table.parent_suits[suit] |= (uint8_t)(1 << parent);
    for (int pile = 0; pile < FREECELL_PILES; pile++) {
        for (int i = 0; i < board_count(board, pile); i++) {
            Card card = board_cards(board, pile)[i];
            put(&table, pile, card_set_of(card), card, card);
        }
    }
    return table;
}

void freecell_table_move(FreeCellTable *table, Move move) {
    Card top = table->tops[move.from], lead = top;
    CardSet run = card_set_of(top);
    for (int i = 1; i < move.count; i++) {
        lead = table->under[lead];
        run |= card_set_of(lead);
    }
    table->tops[move.from] = NO_CARD;
    if (move.from >= FREECELL_COLUMN) {
        table->tops[move.from] = table->under[lead];
        table->columns[move.from - FREECELL_COLUMN] ^= run;
        table->exposed |= card_set_of(table->under[lead]);
    }
    put(table, move.to, run, lead, top);
}

/* The cards of any colour that are safe if these two suits are the other colour. */
static CardSet safe_given(const FreeCellTable *table, Suit one, Suit other) {
    int height = min_int(freecell_table_height(table, one), freecell_table_height(table, other));
    return card_set_of(card_make(max_int(2, height + 1) + 1, CLUBS)) - 1;
}

bool freecell_table_safe_move(const FreeCellTable *table, Move *move) {
    CardSet safe = table->exposed & table->wanted;
    if (safe && !table->in_suit)
        safe &= (RED_CARDS & safe_given(table, CLUBS, SPADES)) |
                (BLACK_CARDS & safe_given(table, DIAMONDS, HEARTS));
    if (!safe)
        return false;
    safe &= ACES << SUIT_COUNT * (card_rank(card_set_lowest(safe)) - ACE);
    int pile = 0;
    while (!(safe & card_set_of(table->tops[pile])))
        pile++;
    *move = freecell_move_up(pile, table->tops[pile]);
    return true;
}
