/* A position of any game that the builder describes, in a form that is quick to copy, change and
 * compare: what each card lies on. */
#pragma once

#include "engine/autoplay.h"

/* Cards are known by number, since two decks hold twins. The numbers after theirs are the floors of
 * piles. Piles that the rules treat alike have the same floor, so their order is forgotten. */
enum {
    MAX_TABLE_PILES = 16,
    FLOOR = MAX_CARDS,
    GONE = FLOOR + MAX_TABLE_PILES, /* under a card that has left play */
    NUMBER_LIMIT,
    FACE_DOWN = 0x80, /* added to what such a card lies on */
};

/* What does not change in play. The table's piles are the columns, then the cells, and then any
 * reserve, waste and stock, which are otherwise NO_PILE. */
typedef struct {
    const Variant *variant;
    const Building *building;
    int columns, cells, reserve, waste, stock, pile_count;
    int engine_piles[MAX_TABLE_PILES];
    int first_foundation; /* in the engine; NO_PILE if whole runs leave instead */
    int foundations;

    int card_count;
    Card faces[NUMBER_LIMIT];      /* with ranks counted from the base; NO_CARD for a floor */
    CardSet parents[NUMBER_LIMIT]; /* the faces that each may be put on */

    /* By how many ranks a safe card of one suit may be ahead of each foundation. */
    uint8_t safe_lead[SUIT_COUNT][MAX_FOUNDATIONS];
} BuildingLayout;

typedef struct {
    uint8_t tops[MAX_TABLE_PILES]; /* the floor, for an empty pile */
    uint8_t heights[MAX_FOUNDATIONS];
    uint8_t cards_left;
    uint8_t moves, last_source; /* for ordering a search */

    /* The key. With fewer cards, the end need not be kept. */
    uint8_t recycles; /* 0 if they have no limit */
    uint8_t under[MAX_CARDS];
} BuildingTable;

/* A Move here names the table's piles, or goes to UP. From the waste, its count is one more than
 * the draws that come first. A count of 0 draws, or deals to the columns. */
enum { UP = MAX_TABLE_PILES };

/* False if the game is not of a kind that a BuildingTable can hold. */
bool table_suits(const Variant *variant);

BuildingTable table_of_board(BuildingLayout *layout, const Variant *variant, const Board *board);

/* Makes a legal move. Unless `line` is NULL, adds the engine's moves to it. */
void table_move(const BuildingLayout *layout, BuildingTable *table, Move move, MoveList *line);

/* Sends up each card that is of no more use where it is. `line` is as above. */
void table_play_safe_cards(const BuildingLayout *layout, BuildingTable *table, MoveList *line);

/* As SearchGame.make_key, with nothing left out. */
enum { TABLE_KEY_SIZE = 1 + MAX_CARDS };
void table_key(const void *context, const void *table, uint8_t *key);

/* The faces of the same suit and a lower rank. */
static inline CardSet lower_of_suit(Card face) {
    const CardSet clubs = 0x0011111111111110;
    return clubs << card_suit(face) & (card_set_of(face) - 1);
}

static inline bool is_card(int number) {
    return number < FLOOR;
}

static inline int table_under(const BuildingTable *table, int card) {
    return table->under[card] & ~FACE_DOWN;
}

static inline bool table_face_down(const BuildingTable *table, int card) {
    return table->under[card] & FACE_DOWN;
}

/* 0 for NO_PILE. */
static inline int table_count(const BuildingTable *table, int pile) {
    int count = 0;
    for (int card = pile == NO_PILE ? FLOOR : table->tops[pile]; is_card(card);
         card = table_under(table, card))
        count++;
    return count;
}

static inline bool layout_builds(const BuildingLayout *layout, int card, int parent) {
    return layout->parents[card] >> layout->faces[parent] & 1;
}

static inline bool layout_stock_goes_round(const BuildingLayout *layout) {
    return layout->waste != NO_PILE && layout->variant->passes == 0;
}

/* Whether the stock has yet to be dealt to the columns. Until it is, their order counts. */
static inline bool table_awaits_deal(const BuildingLayout *layout, const BuildingTable *table) {
    return layout->stock != NO_PILE && layout->waste == NO_PILE &&
           is_card(table->tops[layout->stock]);
}

/* Whether the card lies face up on one that it could be put on. */
static inline bool table_is_built(const BuildingLayout *layout, const BuildingTable *table,
                                  int card) {
    int beneath = table->under[card];
    return is_card(beneath) && !table_face_down(table, beneath) &&
           layout_builds(layout, card, beneath);
}

/* Whether a run can always change parents, so that it matters only that it has one. */
static inline bool table_keeps_runs_whole(const BuildingLayout *layout,
                                          const BuildingTable *table) {
    return layout->building->lift == LIFT_RUN && layout->cells == 0 && layout->foundations > 0 &&
           !table_awaits_deal(layout, table);
}

/* The faces that the foundations are waiting for. */
static inline CardSet table_wanted(const BuildingLayout *layout, const BuildingTable *table) {
    CardSet wanted = 0;
    for (int i = 0; i < layout->foundations; i++)
        wanted |= card_set_of(card_make(table->heights[i] + 1, (Suit)(i % SUIT_COUNT)));
    return wanted;
}
