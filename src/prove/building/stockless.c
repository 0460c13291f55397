/* The cards of the stock and the waste are spares. They never join the table: a card may lie on a
 * higher one while there are spares to fill the ranks between, and goes up if only spares are
 * lower.
 */
#include "prove/building/stockless.h"

#include "prove/search/search.h"

typedef struct {
    const BuildingLayout *layout;
    const BuildingTable *table;
    CardSet spares;
    CardSet parents[CARD_LIMIT]; /* by face */
} Start;

bool stockless_applies(const BuildingLayout *layout) {
    return layout->reserve != NO_PILE && layout->waste != NO_PILE && layout->cells == 0 &&
           layout->foundations == SUIT_COUNT && layout->building->lift != LIFT_ANY;
}

/* Takes the spares that fill the ranks between a card and a higher one. False if they cannot. */
static bool take_spares(const Start *start, int card, int higher, CardSet *spares) {
    const Card *faces = start->layout->faces;
    CardSet parents = start->parents[faces[card]];
    for (int rank = card_rank(faces[card]) + 1; rank < card_rank(faces[higher]); rank++) {
        if (!(parents & *spares))
            return false;
        Card spare = card_set_lowest(parents & *spares);
        *spares ^= card_set_of(spare);
        parents = start->parents[spare];
    }
    return parents >> faces[higher] & 1;
}

static bool has_enough_spares(const Start *start, const BuildingTable *table, CardSet spares) {
    for (int pile = 0; pile < start->layout->columns; pile++) {
        for (int card = table->tops[pile]; is_card(card); card = table_under(table, card)) {
            int beneath = table_under(table, card);
            if (is_card(beneath) && beneath != table_under(start->table, card) &&
                !take_spares(start, card, beneath, &spares))
                return false;
        }
    }
    return true;
}

static int expand(Search *search, const void *context, const void *state) {
    const Start *start = context;
    const BuildingLayout *layout = start->layout;
    const BuildingTable *table = state;
    CardSet on_table = 0, spares = start->spares;
    for (int card = 0; card < layout->card_count; card++) {
        if (table->under[card] == GONE)
            spares &= ~lower_of_suit(layout->faces[card]);
        else
            on_table |= card_set_of(layout->faces[card]) & ~start->spares;
    }
    if (!has_enough_spares(start, table, spares))
        return MAX_CARDS;
    int in_reserve = table_count(table, layout->reserve);
    for (int pile = 0; pile <= layout->reserve && in_reserve > 0; pile++) {
        int lead = table->tops[pile];
        if (is_card(lead) && !(on_table & lower_of_suit(layout->faces[lead])))
            search_offer(search, move_make(pile, UP, 1), 0, in_reserve);
        for (int count = 1; is_card(lead) && !table_face_down(table, lead);
             count++, lead = table->under[lead]) {
            for (int to = 0; to < layout->columns; to++)
                if (to != pile && take_spares(start, lead, table->tops[to], &(CardSet){spares}))
                    search_offer(search, move_make(pile, to, count), 0, in_reserve);
        }
    }
    return in_reserve;
}

static void apply(const void *context, void *state, Move move) {
    table_move(((const Start *)context)->layout, state, move, NULL);
}

Solution stockless_search(const BuildingLayout *layout, const BuildingTable *table,
                          const Budget *budget) {
    /* Play never leaves a column empty beside a reserve, where a spare could start it. */
    for (int pile = 0; pile < layout->columns; pile++)
        if (!is_card(table->tops[pile]))
            return (Solution){.verdict = VERDICT_UNKNOWN};
    Start start = {.layout = layout, .table = table};
    for (int card = 0; card < layout->card_count; card++)
        start.parents[layout->faces[card]] = layout->parents[card];
    for (int pile = layout->waste; pile <= layout->stock; pile++)
        for (int card = table->tops[pile]; is_card(card); card = table->under[card])
            start.spares |= card_set_of(layout->faces[card]);
    SearchGame game = {
        .state_size = sizeof *table,
        .key_size = TABLE_KEY_SIZE,
        .stages = 1,
        .costs = CARD_LIMIT,
        .expand = expand,
        .apply = apply,
        .make_key = table_key,
    };
    return without_line(search_run(&game, &start, table, budget));
}
