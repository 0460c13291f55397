#include "prove/klondike/position.h"

#include "base/numbers.h"

/* Where each part of the key starts. */
enum { KEY_FOUNDATIONS = 16, KEY_SLOTS = 32, KEY_RECYCLES = 56, KEY_RESERVE = 58 };

static uint64_t home_weight(int card) {
    return (uint64_t)1 << (KEY_FOUNDATIONS + 4 * mask_ace_of(card));
}

uint64_t position_likely_key(const Setup *setup, const Position *position, int card, bool home) {
    return position->key - setup->key_weight[card] + (home ? home_weight(card) : 0);
}

static bool could_be_dealt(const Board *board) {
    TwinMask present = 0;
    for (int i = 0; i < DECK_BITS && board->cards[i] != NO_CARD; i++)
        present |= mask_only(bit_of_card(board->cards[i]));
    for (int column = 0; column < KLONDIKE_COLUMNS; column++)
        if (board->face_down[KLONDIKE_COLUMN + column] >= KLONDIKE_COLUMNS)
            return false;
    return present == ALL_CARDS && board->ends[KLONDIKE_WASTE] <= KLONDIKE_STOCK_SIZE;
}

/* Returns how many cards of the column are locked. Each adds `weight` to the key. */
static int read_column(const Board *board, int pile, uint64_t weight, Setup *setup,
                       Position *position) {
    int locked = 0, last = NO_BIT;
    for (int i = 0; i < board_count(board, pile); i++) {
        int card = bit_of_card(board_cards(board, pile)[i]);
        bool bottom_king = i == 0 && mask_has(KINGS, card);
        if (i > board->face_down[pile] || (bottom_king && board->face_down[pile] == 0)) {
            position->loose |= mask_only(card);
            continue;
        }
        setup->bottom_kings |= bottom_king ? mask_only(card) : 0;
        setup->beneath[card] = (uint8_t)last;
        setup->depth[card] = (uint8_t)locked++;
        setup->key_weight[card] = weight;
        position->key += weight;
        position->locked |= mask_only(card);
        last = card;
        if (i == board->face_down[pile])
            position->tops |= mask_only(card);
    }
    return locked;
}

static void read_talon(const Board *board, Setup *setup, Position *position) {
    int waste = board_count(board, KLONDIKE_WASTE);
    for (int slot = 0; slot < waste + board_count(board, KLONDIKE_STOCK); slot++) {
        int card = bit_of_card(slot < waste ? board_cards(board, KLONDIKE_WASTE)[slot]
                                            : board_lead(board, KLONDIKE_STOCK, slot - waste + 1));
        setup->slot[card] = (uint8_t)slot;
        setup->card_in_slot[slot] = (uint8_t)card;
        setup->key_weight[card] = (uint64_t)1 << (KEY_SLOTS + slot);
        position->key += setup->key_weight[card];
        position->talon |= (Slots)1 << slot;
    }
    position->cursor = (uint8_t)waste;
}

bool position_of_board(const Variant *variant, const Board *board, Setup *setup,
                       Position *position) {
    if (!could_be_dealt(board))
        return false;
    *setup = (Setup){.draw = variant->draw};
    *position = (Position){.recycles = ENDLESS_RECYCLES};
    if (variant->passes)
        position->recycles = (uint8_t)max_int(variant->passes - 1 - board->recycles, 0);

    uint64_t lock_states = 1;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        int locked = read_column(board, KLONDIKE_COLUMN + column, lock_states, setup, position);
        lock_states *= (uint64_t)locked + 1;
        if (locked == 0)
            position->spaces++;
    }
    for (int i = board_start(board, KLONDIKE_FOUNDATION); i < board_start(board, KLONDIKE_COLUMN);
         i++) {
        int card = bit_of_card(board->cards[i]);
        position->home |= mask_only(card);
        position->key += home_weight(card);
    }
    read_talon(board, setup, position);
    return lock_states <= LOCK_STATES;
}

void position_free_talon(const Setup *setup, Position *position, int kept) {
    TwinMask freed = position->talon;
    for (int i = 0; i < kept; i++)
        freed &= freed - 1;
    position->talon &= ~(Slots)freed;
    if (freed)
        position->key += (uint64_t)(KLONDIKE_STOCK_SIZE - mask_lowest(freed)) << KEY_RESERVE;
    while (freed)
        position->reserve |= mask_only(setup->card_in_slot[mask_take_lowest(&freed)]);
}

Position position_for_search(const Setup *setup, const Position *position) {
    Position result = *position;
    if (setup->draw == 1 && position->recycles == ENDLESS_RECYCLES)
        position_free_talon(setup, &result, 0);
    return result;
}

void position_unlock(const Setup *setup, Position *position, int card) {
    int beneath = setup->beneath[card];
    position->locked ^= mask_only(card);
    position->tops ^= mask_only(card);
    position->key -= setup->key_weight[card];
    if (beneath == NO_BIT) {
        position->spaces++;
        return;
    }
    position->tops |= mask_only(beneath);
    if (mask_has(setup->bottom_kings, beneath)) {
        position_unlock(setup, position, beneath);
        position->loose |= mask_only(beneath);
    }
}

void position_hide(Setup *setup, const Position *position) {
    for (TwinMask tops = position->tops; tops;) {
        int card = mask_take_lowest(&tops);
        setup->beneath[card] = setup->depth[card] ? UNKNOWN_BIT : NO_BIT;
    }
}

TwinMask position_covering(const Setup *setup, const Position *position) {
    TwinMask covering = 0;
    for (TwinMask tops = position->tops; tops;) {
        int card = mask_take_lowest(&tops);
        covering |= setup->depth[card] ? mask_only(card) : 0;
    }
    return covering;
}

static void spend_recycle(Position *position) {
    if (position->recycles != ENDLESS_RECYCLES) {
        position->recycles--;
        position->key += (uint64_t)1 << KEY_RECYCLES;
    }
}

static void take_from_talon(const Setup *setup, Position *position, int card) {
    int slot = setup->slot[card];
    if (position->recycles != ENDLESS_RECYCLES &&
        !(position_reach_now(setup, position) >> slot & 1))
        spend_recycle(position);
    position->talon ^= (Slots)1 << slot;
    position->cursor = (uint8_t)slot;
    position->key -= setup->key_weight[card];
}

void position_move(const Setup *setup, Position *position, int card, bool home) {
    TwinMask moved = mask_only(card);
    if (position->loose & moved) {
        position->loose ^= moved;
    } else if (position->home & moved) {
        position->home ^= moved;
        position->key -= home_weight(card);
    } else if (position->tops & moved) {
        position_unlock(setup, position, card);
    } else if (position->reserve & moved) {
        position->reserve ^= moved;
        position->key -= setup->key_weight[card];
    } else {
        take_from_talon(setup, position, card);
    }
    if (home) {
        position->home |= moved;
        position->key += home_weight(card);
    } else {
        position->loose |= moved;
    }
}

static Slots last_slot(Slots slots) {
    return slots ? (Slots)1 << mask_highest(slots) : 0;
}

/* The cards that come to the top as a stock is drawn to its end. */
static Slots drawn_to_top(const Setup *setup, Slots stock) {
    if (setup->draw == 1)
        return stock;
    Slots shown = last_slot(stock);
    while (stock) {
        stock &= stock - 1;
        stock &= stock - 1;
        shown |= stock & -stock;
        stock &= stock - 1;
    }
    return shown;
}

static Slots talon_before(const Position *position, int slot) {
    return position->talon & (((Slots)1 << slot) - 1);
}

Slots position_reach_now(const Setup *setup, const Position *position) {
    Slots stock = position->talon ^ talon_before(position, position->cursor);
    return last_slot(position->talon ^ stock) | drawn_to_top(setup, stock);
}

Slots position_reach_later(const Setup *setup, const Position *position) {
    return position->recycles ? drawn_to_top(setup, position->talon) : 0;
}

/* The draws that take the waste from `waste` cards to `wanted`, of `total`; -1 if none do. */
static int draws_between(const Setup *setup, int waste, int wanted, int total) {
    int gap = wanted - waste;
    if (gap < 0 || setup->draw == 1)
        return max_int(gap, -1);
    return gap % 3 == 0 || wanted == total ? (gap + 2) / 3 : -1;
}

int position_draws_to(const Setup *setup, const Position *position, int card) {
    int total = mask_count(position->talon);
    int waste = mask_count(talon_before(position, position->cursor));
    int wanted = mask_count(talon_before(position, setup->slot[card])) + 1;
    int draws = draws_between(setup, waste, wanted, total);
    if (draws >= 0 || !position->recycles)
        return draws;
    draws = draws_between(setup, 0, wanted, total);
    return draws < 0 ? -1 : draws_between(setup, waste, total, total) + 1 + draws;
}
