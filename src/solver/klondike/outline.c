#include "solver/klondike/outline.h"

#include "base/numbers.h"

/* Where each part of the key starts. */
enum { KEY_FOUNDATIONS = 16, KEY_SLOTS = 32, KEY_RECYCLES = 56, KEY_RESERVE = 58 };

static uint64_t home_weight(int card) {
    return (uint64_t)1 << (KEY_FOUNDATIONS + 4 * cards_ace_of(card));
}

uint64_t outline_likely_key(const Setup *setup, const Outline *outline, int card, bool home) {
    return outline->key - setup->key_weight[card] + (home ? home_weight(card) : 0);
}

static bool could_be_dealt(const Board *board) {
    Cards present = 0;
    for (int i = 0; i < DECK_BITS && board->cards[i] != NO_CARD; i++)
        present |= cards_only(bit_of_card(board->cards[i]));
    for (int column = 0; column < KLONDIKE_COLUMNS; column++)
        if (board->face_down[KLONDIKE_COLUMN + column] >= KLONDIKE_COLUMNS)
            return false;
    return present == ALL_CARDS && board->ends[KLONDIKE_WASTE] <= KLONDIKE_STOCK_SIZE;
}

/* Returns how many cards of the column are locked. Each adds `weight` to the key. */
static int read_column(const Board *board, int pile, uint64_t weight, Setup *setup,
                       Outline *outline) {
    int locked = 0, last = NO_BIT;
    for (int i = 0; i < board_count(board, pile); i++) {
        int card = bit_of_card(board_cards(board, pile)[i]);
        bool bottom_king = i == 0 && cards_have(KINGS, card);
        if (i > board->face_down[pile] || (bottom_king && board->face_down[pile] == 0)) {
            outline->loose |= cards_only(card);
            continue;
        }
        setup->bottom_kings |= bottom_king ? cards_only(card) : 0;
        setup->beneath[card] = (uint8_t)last;
        setup->depth[card] = (uint8_t)locked++;
        setup->key_weight[card] = weight;
        outline->key += weight;
        outline->locked |= cards_only(card);
        last = card;
        if (i == board->face_down[pile])
            outline->tops |= cards_only(card);
    }
    return locked;
}

static void read_talon(const Board *board, Setup *setup, Outline *outline) {
    int waste = board_count(board, KLONDIKE_WASTE);
    for (int slot = 0; slot < waste + board_count(board, KLONDIKE_STOCK); slot++) {
        int card = bit_of_card(slot < waste ? board_cards(board, KLONDIKE_WASTE)[slot]
                                            : board_lead(board, KLONDIKE_STOCK, slot - waste + 1));
        setup->slot[card] = (uint8_t)slot;
        setup->card_in_slot[slot] = (uint8_t)card;
        setup->key_weight[card] = (uint64_t)1 << (KEY_SLOTS + slot);
        outline->key += setup->key_weight[card];
        outline->talon |= (Slots)1 << slot;
    }
    outline->cursor = (uint8_t)waste;
}

bool outline_of_board(const Variant *variant, const Board *board, Setup *setup, Outline *outline) {
    if (!could_be_dealt(board))
        return false;
    *setup = (Setup){.draw = variant->draw};
    *outline = (Outline){.recycles = ENDLESS_RECYCLES};
    if (variant->passes)
        outline->recycles = (uint8_t)max_int(variant->passes - 1 - board->recycles, 0);

    uint64_t lock_states = 1;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        int locked = read_column(board, KLONDIKE_COLUMN + column, lock_states, setup, outline);
        lock_states *= (uint64_t)locked + 1;
        if (locked == 0)
            outline->spaces++;
    }
    for (int i = board_start(board, KLONDIKE_FOUNDATION); i < board_start(board, KLONDIKE_COLUMN);
         i++) {
        int card = bit_of_card(board->cards[i]);
        outline->home |= cards_only(card);
        outline->key += home_weight(card);
    }
    read_talon(board, setup, outline);
    return lock_states <= LOCK_STATES;
}

void outline_free_talon(const Setup *setup, Outline *outline, int kept) {
    Cards freed = outline->talon;
    for (int i = 0; i < kept; i++)
        freed &= freed - 1;
    outline->talon &= ~(Slots)freed;
    if (freed)
        outline->key += (uint64_t)(KLONDIKE_STOCK_SIZE - cards_lowest(freed)) << KEY_RESERVE;
    while (freed)
        outline->reserve |= cards_only(setup->card_in_slot[cards_take_lowest(&freed)]);
}

Outline outline_for_search(const Setup *setup, const Outline *outline) {
    Outline result = *outline;
    if (setup->draw == 1 && outline->recycles == ENDLESS_RECYCLES)
        outline_free_talon(setup, &result, 0);
    return result;
}

void outline_unlock(const Setup *setup, Outline *outline, int card) {
    int beneath = setup->beneath[card];
    outline->locked ^= cards_only(card);
    outline->tops ^= cards_only(card);
    outline->key -= setup->key_weight[card];
    if (beneath == NO_BIT) {
        outline->spaces++;
        return;
    }
    outline->tops |= cards_only(beneath);
    if (cards_have(setup->bottom_kings, beneath)) {
        outline_unlock(setup, outline, beneath);
        outline->loose |= cards_only(beneath);
    }
}

static void spend_recycle(Outline *outline) {
    if (outline->recycles != ENDLESS_RECYCLES) {
        outline->recycles--;
        outline->key += (uint64_t)1 << KEY_RECYCLES;
    }
}

static void take_from_talon(const Setup *setup, Outline *outline, int card) {
    int slot = setup->slot[card];
    if (outline->recycles != ENDLESS_RECYCLES && !(outline_reach_now(setup, outline) >> slot & 1))
        spend_recycle(outline);
    outline->talon ^= (Slots)1 << slot;
    outline->cursor = (uint8_t)slot;
    outline->key -= setup->key_weight[card];
}

void outline_move(const Setup *setup, Outline *outline, int card, bool home) {
    Cards moved = cards_only(card);
    if (outline->loose & moved) {
        outline->loose ^= moved;
    } else if (outline->home & moved) {
        outline->home ^= moved;
        outline->key -= home_weight(card);
    } else if (outline->tops & moved) {
        outline_unlock(setup, outline, card);
    } else if (outline->reserve & moved) {
        outline->reserve ^= moved;
        outline->key -= setup->key_weight[card];
    } else {
        take_from_talon(setup, outline, card);
    }
    if (home) {
        outline->home |= moved;
        outline->key += home_weight(card);
    } else {
        outline->loose |= moved;
    }
}

static Slots last_slot(Slots slots) {
    return slots ? (Slots)1 << cards_highest(slots) : 0;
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

static Slots talon_before(const Outline *outline, int slot) {
    return outline->talon & (((Slots)1 << slot) - 1);
}

void outline_draw(const Setup *setup, Outline *outline) {
    Cards stock = outline->talon ^ talon_before(outline, outline->cursor);
    if (!stock) {
        spend_recycle(outline);
        outline->cursor = 0;
    }
    for (int i = 0; i < setup->draw && stock; i++)
        outline->cursor = (uint8_t)(cards_take_lowest(&stock) + 1);
}

Slots outline_waste_top(const Outline *outline) {
    return last_slot(talon_before(outline, outline->cursor));
}

Slots outline_reach_now(const Setup *setup, const Outline *outline) {
    Slots stock = outline->talon ^ talon_before(outline, outline->cursor);
    return outline_waste_top(outline) | drawn_to_top(setup, stock);
}

Slots outline_reach_later(const Setup *setup, const Outline *outline) {
    return outline->recycles ? drawn_to_top(setup, outline->talon) : 0;
}

/* The draws that take the waste from `waste` cards to `wanted`, of `total`; -1 if none do. */
static int draws_between(const Setup *setup, int waste, int wanted, int total) {
    int gap = wanted - waste;
    if (gap < 0 || setup->draw == 1)
        return max_int(gap, -1);
    return gap % 3 == 0 || wanted == total ? (gap + 2) / 3 : -1;
}

int outline_draws_to(const Setup *setup, const Outline *outline, int card) {
    int total = cards_count(outline->talon);
    int waste = cards_count(talon_before(outline, outline->cursor));
    int wanted = cards_count(talon_before(outline, setup->slot[card])) + 1;
    int draws = draws_between(setup, waste, wanted, total);
    if (draws >= 0 || !outline->recycles)
        return draws;
    draws = draws_between(setup, 0, wanted, total);
    return draws < 0 ? -1 : draws_between(setup, waste, total, total) + 1 + draws;
}
