/* The parts that the network looks at are the pairs of twins, each with its parents and children.
 * Suits appear only through these relations. */
#include "play/klondike/facts.h"

#include "base/numbers.h"

/* Where a card is, roughly. */
enum { AT_HOME, LOOSE, FACE_DOWN, TOP, EASY_STOCK, HARD_STOCK, KINDS };

/* Where it is, exactly: tops by their depth, and talon cards by how soon they can be reached. */
enum { STAGES = 3, IN_RESERVE = TOP + KLONDIKE_COLUMNS, IN_TALON, STATES = IN_TALON + STAGES + 1 };

enum {
    WAYS_HOME = 15,
    TALON_PLACES = KLONDIKE_STOCK_SIZE + 1,        /* the last card has a place of its own */
    PAIR_STATES = KINDS * (KINDS + 1) / 2 * 3 + 1, /* the last is for no pair */
    MAX_CARD_FACTS = 4, /* three are used, but four are quicker to copy */
    OUTLOOK_ROUNDS = 6,
};

/* clang-format off */
DECLARE_FACTS(
    struct {
        char state[STATES][STAGES + 1]; /* and how soon it could be placed */
        char way_home[KINDS][WAYS_HOME];
        char talon_place[TALON_PLACES][2];
    } card[3]; /* a child, one of the pair, and a parent */
    char pair_state[5][PAIR_STATES]; /* for each rank from two below to two above */
    char rank[KING];

    struct {
        char turning_depth[KLONDIKE_COLUMNS];
        char face_down[22];
        char stock[KLONDIKE_STOCK_SIZE + 1][2];
        char spaces[SUIT_COUNT][SUIT_COUNT + 1]; /* and the Kings that have one */
        char column[KLONDIKE_COLUMNS][2];
    } table[2]; /* for the first layer, and for the second */
);
/* clang-format on */

const NetworkShape KLONDIKE_SHAPE = {FACT_DECLARATION, sizeof(FactTable), NEURONS, 2, 1};

/* What the cards in sight could lead to, if no move ever got in the way of another. Each stage
 * includes the one before: now, after one round of moves, and after several. */
typedef struct {
    uint8_t talon[KLONDIKE_STOCK_SIZE + 1]; /* in order, and then NO_BIT */
    int talon_count;
    TwinMask drawable; /* with no card played first */
    TwinMask placeable[STAGES], reachable[STAGES];
    TwinMask home;
} Outlook;

/* At draw 3 a card comes to the top once enough of those before it are gone, or the one on it. */
static TwinMask reachable_after(const Outlook *outlook, TwinMask played) {
    TwinMask reachable = 0;
    for (int i = 0, gone = 0; i < outlook->talon_count; i++) {
        bool comes = (i + 1) % 3 <= gone || mask_has(played, outlook->talon[i + 1]);
        reachable |= (TwinMask)comes << outlook->talon[i];
        gone += mask_has(played, outlook->talon[i]);
    }
    return reachable;
}

static void list_talon(const Setup *setup, const Position *position, Outlook *outlook) {
    Slots drawable = position_reach_now(setup, position) | position_reach_later(setup, position);
    for (TwinMask slots = position->talon; slots;) {
        int slot = mask_take_lowest(&slots);
        outlook->talon[outlook->talon_count++] = setup->card_in_slot[slot];
        outlook->drawable |= (TwinMask)mask_has(drawable, slot) << setup->card_in_slot[slot];
    }
    outlook->talon[outlook->talon_count] = NO_BIT;
}

static Outlook outlook_of(const Setup *setup, const Position *position) {
    Outlook outlook = {.home = position->home};
    list_talon(setup, position, &outlook);
    TwinMask face_up = position->tops | position->loose;
    TwinMask last_in_column = position->tops & ~position_covering(setup, position);
    TwinMask placeable = position_placeable(position), reachable = outlook.drawable, brought = 0;
    for (int round = 0; round < OUTLOOK_ROUNDS; round++) {
        outlook.placeable[min_int(round, STAGES - 1)] = placeable;
        outlook.reachable[min_int(round, STAGES - 1)] = reachable;
        TwinMask stock = reachable | position->reserve;
        TwinMask spare = stock | mask_foundation_tops(position->home & ~brought);
        TwinMask arriving = spare & placeable & ~brought;
        TwinMask rising = mask_next_up(outlook.home) & (stock | face_up);
        if (round >= STAGES - 1 && !arriving && !rising)
            break;
        brought |= arriving;
        outlook.home |= rising;
        reachable |= reachable_after(&outlook, brought | outlook.home);
        placeable |= mask_with_twins(brought) >> RANK_BITS;
        if (last_in_column & (placeable | outlook.home))
            placeable |= KINGS;
    }
    return outlook;
}

static int stages_with(const TwinMask stages[STAGES], int card) {
    return mask_has(stages[0], card) + mask_has(stages[1], card) + mask_has(stages[2], card);
}

static int state_of(const Setup *setup, const Position *position, const Outlook *outlook,
                    int card) {
    if (mask_has(position->locked, card))
        return mask_has(position->tops, card) ? TOP + setup->depth[card] : FACE_DOWN;
    if (mask_has(position->home | position->loose, card))
        return mask_has(position->home, card) ? AT_HOME : LOOSE;
    if (mask_has(position->reserve, card))
        return IN_RESERVE;
    return IN_TALON + STAGES - stages_with(outlook->reachable, card);
}

static int kind_of(int state) {
    return state < IN_RESERVE      ? min_int(state, TOP)
           : state <= IN_TALON + 1 ? EASY_STOCK
                                   : HARD_STOCK;
}

/* Sorts a card by the lower ones of its suit that must go home first, and the hidden ones. */
static int way_home(bool in_outlook, int waiting, int face_down) {
    if (in_outlook)
        return min_int(waiting, 2);
    if (face_down < 2)
        return 3 + 4 * face_down + clamp_int(waiting - 1, 0, 3);
    return 11 + min_int(face_down - 2, 3);
}

typedef struct {
    uint16_t facts[MAX_CARD_FACTS];
    uint8_t count, kind;
} CardFacts;

static void describe_cards(const Setup *setup, const Position *position, const Outlook *outlook,
                           CardFacts cards[DECK_BITS]) {
    for (int ace = 0; ace < SUIT_COUNT; ace++) {
        int waiting = 0, face_down = 0;
        for (TwinMask suit = mask_suit_from(ace); suit;) {
            int card = mask_take_lowest(&suit);
            int state = state_of(setup, position, outlook, card), kind = kind_of(state);
            int way = way_home(mask_has(outlook->home, card), waiting, face_down);
            int by_state = FACT(card[0].state[state][stages_with(outlook->placeable, card)]);
            int by_way = FACT(card[0].way_home[kind][way]);
            cards[card] = (CardFacts){{(uint16_t)by_state, (uint16_t)by_way}, 2, (uint8_t)kind};
            waiting += kind != AT_HOME;
            face_down += kind == FACE_DOWN;
        }
    }
    for (int i = 0; i < outlook->talon_count; i++) {
        int card = outlook->talon[i], place = i + 1 < outlook->talon_count ? i : TALON_PLACES - 1;
        cards[card].facts[cards[card].count++] =
            (uint16_t)FACT(card[0].talon_place[place][mask_has(outlook->drawable, card)]);
    }
}

/* The kinds of the two cards, in either order, and how many more cards they could carry. */
static int pair_state(const Position *position, const CardFacts *cards, int first) {
    if (first < 0 || first >= DECK_BITS)
        return PAIR_STATES - 1;
    int high = max_int(cards[first].kind, cards[first + 1].kind);
    int low = min_int(cards[first].kind, cards[first + 1].kind);
    TwinMask face_up = position->tops | position->loose, carried = position->loose << RANK_BITS;
    int room = mask_has(face_up, first) + mask_has(face_up, first + 1) - mask_has(carried, first) -
               mask_has(carried, first + 1);
    return (high * (high + 1) / 2 + low) * 3 + room;
}

static void add_pair(const CardFacts *cards, const int *states, int first, Facts *facts) {
    facts_add(facts, FACT(rank[first / RANK_BITS]));
    for (int i = 0; i < 5; i++)
        facts_add(facts, FACT(pair_state[i][states[first / 2 + 2 * i]]));
    for (int role = 0; role < 3; role++) {
        int pair = first + (role - 1) * RANK_BITS;
        for (int twin = 0; twin < 2 && pair >= 0 && pair < DECK_BITS; twin++) {
            /* Writing the unused ones too is quicker than a loop of varying length. */
            const CardFacts *card = &cards[pair + twin];
            for (int i = 0; i < MAX_CARD_FACTS; i++)
                facts->items[facts->count + i] = (uint16_t)(FACT(card[role]) + card->facts[i]);
            facts->count += card->count;
        }
    }
    facts_end_list(facts);
}

static void add_table(const Setup *setup, const Position *position, const Outlook *outlook,
                      int left, int layer, Facts *facts) {
    int kings = mask_count_kings(position->loose), stock = mask_count(position_stock(position));
    facts_add(facts, FACT(table[layer].turning_depth[setup->depth[left]]));
    facts_add(facts,
              FACT(table[layer].face_down[min_int(mask_count(position_face_down(position)), 21)]));
    facts_add(facts, FACT(table[layer].stock[stock][setup->draw == 1]));
    facts_add(facts, FACT(table[layer].spaces[min_int(position->spaces - kings, 3)][kings]));
    TwinMask movable = outlook->placeable[STAGES - 1] | outlook->home;
    for (TwinMask tops = position->tops; tops;) {
        int card = mask_take_lowest(&tops);
        facts_add(facts, FACT(table[layer].column[setup->depth[card]][mask_has(movable, card)]));
    }
    facts_end_list(facts);
}

void klondike_facts(const Setup *setup, const Position *position, int left, Facts *facts) {
    Position known = *position;
    known.tops &= ALL_CARDS;
    Outlook outlook = outlook_of(setup, &known);
    CardFacts cards[DECK_BITS];
    describe_cards(setup, &known, &outlook, cards);
    facts_begin(facts);
    add_table(setup, &known, &outlook, left, 1, facts);
    add_table(setup, &known, &outlook, left, 0, facts);

    int states[DECK_BITS / 2 + 2 * RANK_BITS]; /* with two ranks to spare at either end */
    for (int i = 0; i < DECK_BITS / 2 + 2 * RANK_BITS; i++)
        states[i] = pair_state(&known, cards, 2 * (i - RANK_BITS));
    for (int first = 0; first < DECK_BITS; first += 2)
        if (mask_pair(first) & ~known.home)
            add_pair(cards, states, first, facts);
}
