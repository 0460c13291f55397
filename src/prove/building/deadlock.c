/* Plays an easier game, in which a card takes up no place where it lands, so that what was once
 * true stays so. Any real win would win it too. */
#include "prove/building/deadlock.h"

typedef struct {
    CardSet bare;   /* nothing lies on them */
    CardSet placed; /* up, or where whole runs leave, built or a King */
    bool gap;       /* a column is empty */
} Easier;

static CardSet suit_of(Card face) {
    Card king = card_make(KING, card_suit(face));
    return lower_of_suit(king) | card_set_of(king);
}

/* Works down a column from its free card. */
static void loosen_column(const BuildingLayout *layout, const BuildingTable *table, int pile,
                          Easier *easier) {
    bool uncovered = true;
    CardSet carried = 0; /* the cards above that cannot get off this one */
    for (int card = table->tops[pile]; is_card(card); card = table_under(table, card)) {
        Card face = layout->faces[card];
        CardSet self = card_set_of(face);
        bool face_up = uncovered || !table_face_down(table, card), leaves;
        bool may_start = card_rank(face) == KING || !layout->variant->rules->kings_only;
        bool has_parent = face_up && (layout->parents[card] & easier->bare & ~carried);
        easier->bare |= uncovered ? self : 0;
        if (layout->foundations > 0) {
            leaves = uncovered && !(lower_of_suit(face) & ~easier->placed);
            easier->placed |= leaves ? self : 0;
        } else {
            if (has_parent || (face_up && card_rank(face) == KING) ||
                layout_builds(layout, card, table_under(table, card)))
                easier->placed |= self;
            leaves = !(suit_of(face) & ~easier->placed);
        }
        uncovered = leaves || has_parent || (face_up && may_start && easier->gap);
        carried = uncovered ? 0 : carried | self;
    }
    easier->gap |= uncovered;
}

bool table_is_deadlocked(const BuildingLayout *layout, const BuildingTable *table) {
    if (layout->building->lift != LIFT_ANY || layout->variant->rules->deck_size > CARD_LIMIT ||
        layout->variant->suits < SUIT_COUNT ||
        layout->pile_count > layout->columns + (layout->stock != NO_PILE) ||
        table_awaits_deal(layout, table))
        return false;
    Easier easier = {.placed = ~(CardSet)0}, before;
    for (int card = 0; card < layout->card_count; card++)
        if (table->under[card] != GONE)
            easier.placed ^= card_set_of(layout->faces[card]);
    do {
        before = easier;
        for (int pile = 0; pile < layout->columns; pile++)
            loosen_column(layout, table, pile, &easier);
    } while (~easier.placed && (easier.bare != before.bare || easier.placed != before.placed ||
                                easier.gap != before.gap));
    return ~easier.placed;
}
