#include "solver/klondike/order.h"

/* What makes a stride promising. The weights come from trials on numbered deals. */
enum {
    UNLOCKS = 100,
    PER_CARD_BENEATH = 5,
    ONLY_EMPTIES_A_COLUMN = -60,
    TALON_CARD_GOES_HOME = 60,
    HOLDS_A_LOCKED_CARD = 50,
    LEADS_TO_A_LOCKED_CARD = 10,
    TAKES_A_LOCKED_TWINS_PLACE = -15,
    PER_TAKE_BACK = -30,
    PER_RESERVE_CARD = -10,
    PER_DRAW_OF_A_LIMITED_PASS = -40,
    MOST_LUCK = 200,
};

static int promise_of_talon_step(const Setup *setup, const Outline *outline, Step step) {
    /* With passes to spare, later cards come first: taking one shifts fewer of the others. */
    int promise = outline->recycles == ENDLESS_RECYCLES
                      ? setup->slot[step.card]
                      : PER_DRAW_OF_A_LIMITED_PASS * outline_draws_to(setup, outline, step.card);
    if (step.home)
        return promise + TALON_CARD_GOES_HOME;
    Cards children = cards_pair(step.card) >> RANK_BITS;
    if (children & outline->tops & ~outline_placeable(outline))
        promise += HOLDS_A_LOCKED_CARD;
    else if (children >> RANK_BITS & outline->tops)
        promise += LEADS_TO_A_LOCKED_CARD;
    return cards_have(outline->locked, step.card ^ 1) ? promise + TAKES_A_LOCKED_TWINS_PLACE
                                                      : promise;
}

static int promise_of(const Setup *setup, const Outline *outline, const Stride *stride) {
    int card = stride->step.card, promise = 0;
    Cards helpers = stride->support;
    if (stride->step.home)
        helpers |= cards_suit_below(card) & outline->reserve;
    if (helpers)
        promise = PER_TAKE_BACK * cards_count(helpers & outline->home) +
                  PER_RESERVE_CARD * cards_count(helpers & outline->reserve);
    if (cards_have(outline->loose, card))
        return promise;
    if (!cards_have(outline->tops, card))
        return promise + promise_of_talon_step(setup, outline, stride->step);
    int depth = setup->depth[card];
    return promise + UNLOCKS + (depth ? PER_CARD_BENEATH * depth : ONLY_EMPTIES_A_COLUMN);
}

void order_strides(const Setup *setup, const Outline *outline, Rng *rng, Stride *strides,
                   int count) {
    int promises[MAX_STRIDES];
    for (int i = 0; i < count; i++) {
        Stride stride = strides[i];
        int promise = promise_of(setup, outline, &stride);
        if (rng)
            promise += (int)(rng_next(rng) % MOST_LUCK);
        int place = i;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            strides[place] = strides[place - 1];
        }
        promises[place] = promise;
        strides[place] = stride;
    }
}
