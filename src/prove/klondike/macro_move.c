#include "prove/klondike/macro_move.h"

typedef struct {
    const Position *position;
    Supply supply;
    MacroMove *macro_moves;
    int count;
} Listing;

/* A spare card, and those that it drags along. */
static inline TwinMask support_bring(const Supply *supply, int card) {
    return mask_only(card) | (mask_suit_from(card) & supply->stacked);
}

/* False if the loose cards can never fit. Otherwise gives the spare cards of the lowest pair that
 * is short of places, or none if they fit as they are. A new card can only cause a shortage at
 * higher ranks, which is why the lowest comes first. */
static inline bool find_wanted(const Supply *supply, TwinMask loose, TwinMask *wanted) {
    TwinMask lacking = mask_outnumbering(loose << RANK_BITS, loose | supply->tops);
    TwinMask spare = supply->spare & ~loose;
    *wanted = spare & (lacking & -lacking) * 3;
    return !(lacking & ~mask_with_twins(spare)) && mask_count_kings(loose) <= supply->spaces;
}

/* Lists sets of loose cards that hold `loose` and fit on the table, and returns how many, at most
 * `limit`. Every other such set contains a listed one, unless the limit was reached. */
static int support_list(const Supply *supply, TwinMask loose, TwinMask *fitting, int limit) {
    TwinMask wanted;
    if (!find_wanted(supply, loose, &wanted))
        return 0;
    if (!wanted) {
        *fitting = loose;
        return 1;
    }
    int count = 0;
    while (wanted && count < limit) {
        TwinMask brought = support_bring(supply, mask_take_lowest(&wanted));
        count += support_list(supply, loose | brought, fitting + count, limit - count);
    }
    return count;
}

bool macro_move_can_support(const Supply *supply, TwinMask loose) {
    for (TwinMask wanted; find_wanted(supply, loose, &wanted);) {
        if (!wanted)
            return true;
        TwinMask first = loose | support_bring(supply, mask_lowest(wanted));
        TwinMask second = loose | support_bring(supply, mask_highest(wanted));
        /* A twin that drags nothing along is as good as the other. */
        if (first == second || !(first & ~loose & ~wanted))
            loose = first;
        else if ((second & ~loose & ~wanted) && macro_move_can_support(supply, first))
            return true;
        else
            loose = second;
    }
    return false;
}

static void take_step(const Setup *setup, Position *position, int card, bool home, Steps *record) {
    position_move(setup, position, card, home);
    if (record)
        steps_add(record, (Step){(uint8_t)card, home});
}

/* The cards that lose nothing by going home, as long as nothing on the table needs them now. */
static TwinMask free_to_rise(const Setup *setup, const Position *position) {
    return setup->one_way ? mask_needless(position->home) : mask_next_up(position->home);
}

void macro_move_settle(const Setup *setup, Position *position, Steps *record) {
    for (;;) {
        TwinMask rising =
            free_to_rise(setup, position) & position->loose & position_uncovered(position);
        if (position->reserve)
            rising |= position->reserve & mask_needless(position->home);
        if (!rising)
            return;
        take_step(setup, position, mask_lowest(rising), true, record);
    }
}

void macro_move_make(const Setup *setup, Position *position, const MacroMove *macro_move,
                     Steps *record) {
    /* From the highest down, each card finds its parent there and its foundation uncovered. */
    for (TwinMask support = macro_move->support; support;
         support ^= mask_only(mask_highest(support)))
        take_step(setup, position, mask_highest(support), false, record);
    if (macro_move->step.home)
        for (TwinMask first = mask_suit_below(macro_move->step.card) & position->reserve; first;)
            take_step(setup, position, mask_take_lowest(&first), true, record);
    take_step(setup, position, macro_move->step.card, macro_move->step.home, record);
    macro_move_settle(setup, position, record);
}

/* The talon's last card, if taking it would hide no other: it shifts none, and a recycle will bring
 * back all that can be reached now. */
static TwinMask harmless_talon_card(const Setup *setup, const Position *position, TwinMask among) {
    if (!position->talon || position->recycles != ENDLESS_RECYCLES)
        return 0;
    TwinMask last = among & mask_only(setup->card_in_slot[mask_highest(position->talon)]);
    if (last && (position_reach_now(setup, position) & ~position_reach_later(setup, position)))
        return 0;
    return last;
}

bool macro_move_forced(const Setup *setup, const Position *position, MacroMove *macro_move) {
    TwinMask needless = mask_needless(position->home);
    TwinMask forced = needless & position->tops;
    if (!forced)
        forced = harmless_talon_card(setup, position, needless);
    if (forced)
        *macro_move = (MacroMove){.step = {(uint8_t)mask_lowest(forced), true}};
    return forced;
}

static void add(Listing *listing, int card, bool home, TwinMask support) {
    if (listing->count < MAX_MACRO_MOVES)
        listing->macro_moves[listing->count++] = (MacroMove){support, {(uint8_t)card, home}};
}

/* Adds a macro move for each way to make room on the table for the `arriving` cards. */
static void add_supported(Listing *listing, int card, bool home, TwinMask arriving) {
    TwinMask fitting[MAX_MACRO_MOVES];
    TwinMask loose = listing->position->loose;
    int count = support_list(&listing->supply, loose | arriving, fitting, MAX_MACRO_MOVES);
    for (int i = 0; i < count; i++)
        add(listing, card, home, fitting[i] & ~loose & ~mask_only(card));
}

int macro_move_list(const Setup *setup, const Position *position, Slots offered,
                    MacroMove macro_moves[MAX_MACRO_MOVES]) {
    TwinMask spare = (setup->one_way ? 0 : position->home) | position->reserve;
    Listing listing = {
        position, {position->tops, spare, position->home, position->spaces}, macro_moves, 0};
    TwinMask uncovered = position_uncovered(position), placeable = position_placeable(position);

    TwinMask drawn = 0;
    for (TwinMask slots = offered; slots;)
        drawn |= mask_only(setup->card_in_slot[mask_take_lowest(&slots)]);

    TwinMask ready =
        mask_next_up(position->reserve ? mask_unbroken_from_aces(position->home | position->reserve)
                                       : position->home);
    for (TwinMask rising = ready & (position->tops | position->loose | drawn); rising;) {
        int card = mask_take_lowest(&rising), twin = card ^ 1;
        if (mask_has(uncovered | drawn, card))
            add(&listing, card, true, 0);
        else if (mask_has(spare, twin))
            add_supported(&listing, card, true, support_bring(&listing.supply, twin));
    }

    /* A card that can go straight home does so: it can come back when it is wanted. */
    TwinMask homing = free_to_rise(setup, position) & (drawn | uncovered);
    TwinMask hopeful = placeable | mask_with_twins(spare) >> RANK_BITS;
    for (TwinMask moving = (position->tops | drawn) & ~homing & hopeful; moving;) {
        int card = mask_take_lowest(&moving);
        if (mask_has(placeable, card))
            add(&listing, card, false, 0);
        else
            add_supported(&listing, card, false, mask_only(card));
    }
    return listing.count;
}
