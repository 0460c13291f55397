/* The table of FreeCell or Baker's Game in a form that suits a search. Piles are numbered as on the
 * board. */
#pragma once

#include "engine/autoplay.h"
#include "engine/games/freecell.h"

enum { FREECELL_PILES = FREECELL_COLUMN + FREECELL_COLUMNS };

/* What a card can lie on, other than a card. */
enum { ON_TABLE = NO_CARD, IN_CELL, GONE_UP };

typedef struct {
    /* This alone is the key. It does not say which cell or column a card is in. */
    Card under[CARD_LIMIT];

    Card tops[FREECELL_PILES];
    CardSet columns[FREECELL_COLUMNS];
    CardSet exposed; /* the tops of the cells and columns */
    CardSet wanted;  /* the next card of each foundation */

    /* The rules in force. */
    uint8_t parent_suits[SUIT_COUNT]; /* a bit for each suit that one builds on */
    uint8_t cells;
    bool in_suit;
} FreeCellTable;

FreeCellTable freecell_table_of(const Variant *variant, const Board *board);

void freecell_table_move(FreeCellTable *table, Move move);

/* Finds the move that autoplay would make. */
bool freecell_table_safe_move(const FreeCellTable *table, Move *move);

static inline int freecell_table_height(const FreeCellTable *table, Suit suit) {
    return card_rank(table->tops[FREECELL_FOUNDATION + suit]);
}

static inline Move freecell_move_up(int pile, Card card) {
    return move_make(pile, FREECELL_FOUNDATION + (int)card_suit(card), 1);
}

/* The cards that this one can lie on. */
static inline CardSet freecell_parents(const FreeCellTable *table, Card card) {
    return (CardSet)table->parent_suits[card_suit(card)] << card_make(card_rank(card) + 1, CLUBS);
}
