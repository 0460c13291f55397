#include "solver/klondike/order.h"

#include "base/random.h"

/* What makes a macro move promising. The weights come from trials on numbered deals. */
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
    MOST_LUCK = 400,
};

static int promise_of_talon_step(const Setup *setup, const Position *position, Step step) {
    /* With passes to spare, later cards come first: taking one shifts fewer of the others. */
    int promise = position->recycles == ENDLESS_RECYCLES
                      ? setup->slot[step.card]
                      : PER_DRAW_OF_A_LIMITED_PASS * position_draws_to(setup, position, step.card);
    if (step.home)
        return promise + TALON_CARD_GOES_HOME;
    TwinMask children = mask_pair(step.card) >> RANK_BITS;
    if (children & position->tops & ~position_placeable(position))
        promise += HOLDS_A_LOCKED_CARD;
    else if (children >> RANK_BITS & position->tops)
        promise += LEADS_TO_A_LOCKED_CARD;
    return mask_has(position->locked, step.card ^ 1) ? promise + TAKES_A_LOCKED_TWINS_PLACE
                                                     : promise;
}

static int promise_of(const Setup *setup, const Position *position, const MacroMove *macro_move) {
    int card = macro_move->step.card, promise = 0;
    TwinMask helpers = macro_move->support;
    if (macro_move->step.home)
        helpers |= mask_suit_below(card) & position->reserve;
    if (helpers)
        promise = PER_TAKE_BACK * mask_count(helpers & position->home) +
                  PER_RESERVE_CARD * mask_count(helpers & position->reserve);
    if (mask_has(position->loose, card))
        return promise;
    if (!mask_has(position->tops, card))
        return promise + promise_of_talon_step(setup, position, macro_move->step);
    int depth = setup->depth[card];
    return promise + UNLOCKS + (depth ? PER_CARD_BENEATH * depth : ONLY_EMPTIES_A_COLUMN);
}

void order_macro_moves(const Setup *setup, const Position *position, uint64_t seed,
                       MacroMove *macro_moves, int count) {
    int promises[MAX_MACRO_MOVES];
    for (int i = 0; i < count; i++) {
        MacroMove macro_move = macro_moves[i];
        int promise = promise_of(setup, position, &macro_move);
        if (seed)
            promise += (int)(mix64(seed * DECK_BITS + macro_move.step.card) % MOST_LUCK);
        int place = i;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            macro_moves[place] = macro_moves[place - 1];
        }
        promises[place] = promise;
        macro_moves[place] = macro_move;
    }
}
