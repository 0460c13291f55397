/* FreeCell's table in a form that suits a search. Piles are numbered as on the board. */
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
} FreeCellTable;

FreeCellTable freecell_table_of(const Board *board);

void freecell_table_move(FreeCellTable *table, Move move);

/* Finds the move that autoplay would make. */
bool freecell_table_safe_move(const FreeCellTable *table, Move *move);

static inline int freecell_table_height(const FreeCellTable *table, Suit suit) {
    return card_rank(table->tops[FREECELL_FOUNDATION + suit]);
}

static inline Move freecell_move_up(int pile, Card card) {
    return move_make(pile, FREECELL_FOUNDATION + (int)card_suit(card), 1);
}

/* The two cards that this one can lie on. */
static inline CardSet freecell_parents(Card card) {
    static const uint8_t OTHER_COLOUR[SUIT_COUNT] = {
        [CLUBS] = 1 << DIAMONDS | 1 << HEARTS,
        [DIAMONDS] = 1 << CLUBS | 1 << SPADES,
        [HEARTS] = 1 << CLUBS | 1 << SPADES,
        [SPADES] = 1 << DIAMONDS | 1 << HEARTS,
    };
    return (CardSet)OTHER_COLOUR[card_suit(card)] << card_make(card_rank(card) + 1, CLUBS);
}
