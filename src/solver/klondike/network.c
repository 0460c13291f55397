#include "solver/klondike/network.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Where a card is, roughly. */
enum { AT_HOME, LOOSE, FACE_DOWN, TOP, EASY_STOCK, HARD_STOCK, KINDS };

/* Where it is, exactly: tops by their depth, and talon cards by how soon they can be reached. */
enum { STAGES = 3, IN_RESERVE = TOP + KLONDIKE_COLUMNS, IN_TALON, STATES = IN_TALON + STAGES + 1 };

enum {
    WAYS_HOME = 15,
    TALON_PLACES = KLONDIKE_STOCK_SIZE + 1, /* the last card has a place of its own */

    /* A card's inputs, once for each of itself, a parent and a child. */
    BY_STATE = 0,
    BY_WAY_HOME = BY_STATE + STATES * (STAGES + 1),
    BY_TALON_PLACE = BY_WAY_HOME + KINDS * WAYS_HOME,
    CARD_INPUTS = BY_TALON_PLACE + 2 * TALON_PLACES,

    /* A pair's state, once for each rank from two below to two above. The last is for no pair. */
    PAIR_STATES = KINDS * (KINDS + 1) / 2 * 3 + 1,
    BY_PAIR_STATE = 3 * CARD_INPUTS,
    BY_RANK = BY_PAIR_STATE + 5 * PAIR_STATES,

    /* The inputs of the table as a whole. */
    BY_TURNING_DEPTH = 0,
    BY_FACE_DOWN = BY_TURNING_DEPTH + KLONDIKE_COLUMNS,
    BY_STOCK = BY_FACE_DOWN + DECK_BITS - KLONDIKE_STOCK_SIZE - KLONDIKE_COLUMNS + 1,
    BY_SPACES = BY_STOCK + 2 * (KLONDIKE_STOCK_SIZE + 1),
    BY_COLUMN = BY_SPACES + SUIT_COUNT * (SUIT_COUNT + 1),

    MAX_CARD_INPUTS = 4, /* three are used, but four are quicker to copy */
    OUTLOOK_ROUNDS = 6,
};
static_assert(BY_RANK + KING == PAIR_INPUTS && BY_COLUMN + 2 * KLONDIKE_COLUMNS == TABLE_INPUTS,
              "network.h counts the inputs");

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

/* Sorts a card by the lower ones of its suit that must go home first, and those of them face down.
 */
static int way_home(bool in_outlook, int waiting, int face_down) {
    if (in_outlook)
        return min_int(waiting, 2);
    if (face_down < 2)
        return 3 + 4 * face_down + clamp_int(waiting - 1, 0, 3);
    return 11 + min_int(face_down - 2, 3);
}

typedef struct {
    uint16_t inputs[MAX_CARD_INPUTS];
    uint8_t count, kind;
} CardInputs;

static void describe_cards(const Setup *setup, const Position *position, const Outlook *outlook,
                           CardInputs cards[DECK_BITS]) {
    for (int ace = 0; ace < SUIT_COUNT; ace++) {
        int waiting = 0, face_down = 0;
        for (TwinMask suit = mask_suit_from(ace); suit;) {
            int card = mask_take_lowest(&suit);
            int state = state_of(setup, position, outlook, card), kind = kind_of(state);
            int by_state = BY_STATE + state * (STAGES + 1) + stages_with(outlook->placeable, card);
            int by_way = BY_WAY_HOME + kind * WAYS_HOME +
                         way_home(mask_has(outlook->home, card), waiting, face_down);
            cards[card] = (CardInputs){{(uint16_t)by_state, (uint16_t)by_way}, 2, (uint8_t)kind};
            waiting += kind != AT_HOME;
            face_down += kind == FACE_DOWN;
        }
    }
    for (int i = 0; i < outlook->talon_count; i++) {
        int card = outlook->talon[i], place = i + 1 < outlook->talon_count ? i : TALON_PLACES - 1;
        cards[card].inputs[cards[card].count++] =
            (uint16_t)(BY_TALON_PLACE + 2 * place + mask_has(outlook->drawable, card));
    }
}

/* The kinds of the two cards, in either order, and how many more cards they could carry. */
static int pair_state(const Position *position, const CardInputs *cards, int first) {
    if (first < 0 || first >= DECK_BITS)
        return PAIR_STATES - 1;
    int high = max_int(cards[first].kind, cards[first + 1].kind);
    int low = min_int(cards[first].kind, cards[first + 1].kind);
    TwinMask face_up = position->tops | position->loose, carried = position->loose << RANK_BITS;
    int room = mask_has(face_up, first) + mask_has(face_up, first + 1) - mask_has(carried, first) -
               mask_has(carried, first + 1);
    return (high * (high + 1) / 2 + low) * 3 + room;
}

static void add(InputList *list, int input) {
    list->items[list->count++] = (uint16_t)input;
}

static void describe_pair(const CardInputs *cards, const int *states, int first, InputList *list) {
    uint16_t *next = list->items;
    *next++ = (uint16_t)(BY_RANK + first / RANK_BITS);
    for (int i = 0; i < 5; i++)
        *next++ = (uint16_t)(BY_PAIR_STATE + i * PAIR_STATES + states[first / 2 + 2 * i]);
    for (int role = 0; role < 3; role++) {
        int pair = first + (role - 1) * RANK_BITS;
        for (int twin = 0; twin < 2 && pair >= 0 && pair < DECK_BITS; twin++) {
            /* Writing the unused ones too is quicker than a loop of varying length. */
            const CardInputs *card = &cards[pair + twin];
            for (int i = 0; i < MAX_CARD_INPUTS; i++)
                next[i] = (uint16_t)(role * CARD_INPUTS + card->inputs[i]);
            next += card->count;
        }
    }
    list->count = (int)(next - list->items);
}

static void describe_table(const Setup *setup, const Position *position, const Outlook *outlook,
                           int left, InputList *list) {
    int kings = mask_count_kings(position->loose), stock = mask_count(position_stock(position));
    list->count = 0;
    add(list, BY_TURNING_DEPTH + setup->depth[left]);
    add(list, BY_FACE_DOWN + mask_count(position_face_down(position)));
    add(list, BY_STOCK + 2 * stock + (setup->draw == 1));
    add(list, BY_SPACES + min_int(position->spaces - kings, 3) * (SUIT_COUNT + 1) + kings);
    TwinMask movable = outlook->placeable[STAGES - 1] | outlook->home;
    for (TwinMask tops = position->tops; tops;) {
        int card = mask_take_lowest(&tops);
        add(list, BY_COLUMN + 2 * setup->depth[card] + mask_has(movable, card));
    }
}

void network_inputs(const Setup *setup, const Position *position, int left, Inputs *inputs) {
    Position known = *position;
    known.tops &= ALL_CARDS;
    Outlook outlook = outlook_of(setup, &known);
    CardInputs cards[DECK_BITS];
    describe_cards(setup, &known, &outlook, cards);
    describe_table(setup, &known, &outlook, left, &inputs->table);

    int states[DECK_BITS / 2 + 2 * RANK_BITS]; /* with two ranks to spare at either end */
    for (int i = 0; i < DECK_BITS / 2 + 2 * RANK_BITS; i++)
        states[i] = pair_state(&known, cards, 2 * (i - RANK_BITS));
    inputs->pair_count = 0;
    for (int first = 0; first < DECK_BITS; first += 2)
        if (mask_pair(first) & ~known.home)
            describe_pair(cards, states, first, &inputs->pairs[inputs->pair_count++]);
}

void network_load(Network *network) {
    const char *text = embedded_text("klondike/weights.txt");
    for (int row = 0; row < NETWORK_ROWS; row++) {
        char *space;
        int step = (int)strtol(text, &space, 10);
        for (int i = 0; i < NETWORK_WIDTH; i++)
            network->rows[row][i] = (int16_t)(step * (space[1 + i] - WEIGHT_ZERO_DIGIT));
        text = space + 1 + NETWORK_WIDTH;
    }
}

/* Eight sums at a time, which most processors add in one step. */
typedef int16_t Lanes __attribute__((vector_size(16)));

typedef union {
    int16_t at[NETWORK_WIDTH];
    Lanes lanes[NETWORK_WIDTH / 8];
} Sums;

static inline void add_rows(Sums *sums, const Network *network, int first, const InputList *list) {
    for (int input = 0; input < list->count; input++) {
#pragma GCC unroll 4
        for (int i = 0; i < COUNT_OF(sums->lanes); i++) {
            Lanes terms;
            memcpy(&terms, &network->rows[first + list->items[input]][8 * i], sizeof terms);
            sums->lanes[i] += terms;
        }
    }
}

static int weigh(const int16_t *row, const Sums *sums) {
    int total = 0;
#pragma GCC unroll 4
    for (int i = 0; i < NETWORK_WIDTH; i++)
        total += row[i] * sums->at[i];
    return total / NETWORK_ONE;
}

/* Between whole numbers, 2^x is within 0.3% of 1 + x (2 + x) / 3. */
static int chance_of_log_odds(int log_odds) {
    int size = min_int(abs(log_odds), 16 * NETWORK_ONE), part = size % NETWORK_ONE;
    int odds = (NETWORK_ONE + part * (2 * NETWORK_ONE + part) / (3 * NETWORK_ONE))
               << size / NETWORK_ONE;
    int lesser = CERTAIN * NETWORK_ONE / (NETWORK_ONE + odds);
    return log_odds < 0 ? lesser : CERTAIN - lesser;
}

int network_chance(const Network *network, const Inputs *inputs) {
    Sums table = {0}, total = {0}, second = {0};
    add_rows(&table, network, TABLE_ROWS, &inputs->table);
    for (int pair = 0; pair < inputs->pair_count; pair++) {
        Sums sums = table;
        add_rows(&sums, network, 0, &inputs->pairs[pair]);
#pragma GCC unroll 4
        for (int i = 0; i < COUNT_OF(sums.lanes); i++)
            total.lanes[i] += (sums.lanes[i] & (sums.lanes[i] > 0)) / NETWORK_POOLING;
    }
    add_rows(&second, network, SECOND_ROWS, &inputs->table);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        second.at[i] = (int16_t)clamp_int(
            second.at[i] + weigh(network->rows[NEURON_ROWS + i], &total), 0, INT16_MAX);
    return chance_of_log_odds(weigh(network->rows[OUTPUT_ROW], &second));
}
