#include "solver/klondike/stride.h"

#include "solver/klondike/support.h"

typedef struct {
    const Outline *outline;
    Supply supply;
    Stride *strides;
    int count;
} Listing;

static void take_step(const Setup *setup, Outline *outline, int card, bool home, Steps *record) {
    outline_move(setup, outline, card, home);
    if (record)
        steps_add(record, (Step){(uint8_t)card, home});
}

/* The cards that lose nothing by going home, as long as nothing on the table needs them now. */
static Cards free_to_rise(const Setup *setup, const Outline *outline) {
    return setup->one_way ? cards_needless(outline->home) : cards_next_up(outline->home);
}

void stride_settle(const Setup *setup, Outline *outline, Steps *record) {
    for (;;) {
        Cards rising = free_to_rise(setup, outline) & outline->loose & outline_uncovered(outline);
        if (outline->reserve)
            rising |= outline->reserve & cards_needless(outline->home);
        if (!rising)
            return;
        take_step(setup, outline, cards_lowest(rising), true, record);
    }
}

void stride_make(const Setup *setup, Outline *outline, const Stride *stride, Steps *record) {
    /* From the highest down, each card finds its parent there and its foundation uncovered. */
    for (Cards support = stride->support; support; support ^= cards_only(cards_highest(support)))
        take_step(setup, outline, cards_highest(support), false, record);
    if (stride->step.home)
        for (Cards first = cards_suit_below(stride->step.card) & outline->reserve; first;)
            take_step(setup, outline, cards_take_lowest(&first), true, record);
    take_step(setup, outline, stride->step.card, stride->step.home, record);
    stride_settle(setup, outline, record);
}

/* The talon's last card, if taking it would hide no other: it shifts none, and a recycle will bring
 * back all that can be reached now. */
static Cards harmless_talon_card(const Setup *setup, const Outline *outline, Cards among) {
    if (!outline->talon || outline->recycles != ENDLESS_RECYCLES)
        return 0;
    Cards last = among & cards_only(setup->card_in_slot[cards_highest(outline->talon)]);
    if (last && (outline_reach_now(setup, outline) & ~outline_reach_later(setup, outline)))
        return 0;
    return last;
}

bool stride_forced(const Setup *setup, const Outline *outline, Stride *stride) {
    Cards needless = cards_needless(outline->home);
    Cards forced = needless & outline->tops;
    if (!forced)
        forced = harmless_talon_card(setup, outline, needless);
    if (forced)
        *stride = (Stride){.step = {(uint8_t)cards_lowest(forced), true}};
    return forced;
}

static void add(Listing *listing, int card, bool home, Cards support) {
    if (listing->count < MAX_STRIDES)
        listing->strides[listing->count++] = (Stride){support, {(uint8_t)card, home}};
}

/* Adds a stride for each way to make room on the table for the `arriving` cards. */
static void add_supported(Listing *listing, int card, bool home, Cards arriving) {
    Cards fitting[MAX_STRIDES];
    Cards loose = listing->outline->loose;
    int count = support_list(&listing->supply, loose | arriving, fitting, MAX_STRIDES);
    for (int i = 0; i < count; i++)
        add(listing, card, home, fitting[i] & ~loose & ~cards_only(card));
}

int stride_list(const Setup *setup, const Outline *outline, Slots offered,
                Stride strides[MAX_STRIDES]) {
    Cards spare = (setup->one_way ? 0 : outline->home) | outline->reserve;
    Listing listing = {outline, {outline->tops, spare, outline->home, outline->spaces}, strides, 0};
    Cards uncovered = outline_uncovered(outline), placeable = outline_placeable(outline);

    Cards drawn = 0;
    for (Cards slots = offered; slots;)
        drawn |= cards_only(setup->card_in_slot[cards_take_lowest(&slots)]);

    Cards ready =
        cards_next_up(outline->reserve ? cards_unbroken_from_aces(outline->home | outline->reserve)
                                       : outline->home);
    for (Cards rising = ready & (outline->tops | outline->loose | drawn); rising;) {
        int card = cards_take_lowest(&rising), twin = card ^ 1;
        if (cards_have(uncovered | drawn, card))
            add(&listing, card, true, 0);
        else if (cards_have(spare, twin))
            add_supported(&listing, card, true, support_bring(&listing.supply, twin));
    }

    /* A card that can go straight home does so: it can come back when it is wanted. */
    Cards homing = free_to_rise(setup, outline) & (drawn | uncovered);
    Cards hopeful = placeable | cards_with_twins(spare) >> RANK_BITS;
    for (Cards moving = (outline->tops | drawn) & ~homing & hopeful; moving;) {
        int card = cards_take_lowest(&moving);
        if (cards_have(placeable, card))
            add(&listing, card, false, 0);
        else
            add_supported(&listing, card, false, cards_only(card));
    }
    return listing.count;
}
