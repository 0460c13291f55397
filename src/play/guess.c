#include "play/guess.h"

#include "base/numbers.h"
#include "play/plan.h"

Guesser guesser_for(const Variant *variant, const View *view) {
    Guesser guesser = {.rng = plan_rng(view)};
    guesser.board = view_guess(variant, view, &guesser.rng);
    for (int i = 0; i < variant->rules->deck_size; i++) {
        guesser.places[guesser.unseen] = (uint8_t)i;
        guesser.cards[guesser.unseen] = guesser.board.cards[i];
        guesser.unseen += view->board.cards[i] == NO_CARD;
    }
    return guesser;
}

const Board *guesser_next(Guesser *guesser) {
    int shift = guesser->made++ % max_int(guesser->unseen, 1);
    if (shift == 0)
        random_shuffle(rng_source(&guesser->rng), guesser->cards, guesser->unseen);
    for (int i = 0; i < guesser->unseen; i++)
        guesser->board.cards[guesser->places[i]] = guesser->cards[(i + shift) % guesser->unseen];
    return &guesser->board;
}
