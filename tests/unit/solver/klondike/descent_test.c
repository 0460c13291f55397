#include "solver/klondike/descent.h"
#include "support/test.h"
#include "unit/solver/klondike/positions.h"

enum { POSITIONS = 150, LONG_SEARCH = 3000 };

static const Budget UNLIMITED = {UNLIMITED_POSITIONS, (size_t)256 * MEGABYTE, NULL, NULL};

typedef struct {
    Setup setup;
    Outline outline;
    Verdict verdict; /* of one uninterrupted search, with the whole talon in order */
} Sample;

static void draw_sample(Descent *descent, const Variant *variant, Rng *rng, Sample *sample) {
    Board board =
        rng_below(rng, 2) ? position_midgame(variant, rng) : position_late(variant, rng, 30);
    ck_assert(outline_of_board(variant, &board, &sample->setup, &sample->outline));
    descent_prepare(descent, &sample->setup, &sample->outline);
    sample->verdict =
        descent_search(descent, &sample->outline, (Attempt){.positions = LONG_SEARCH}, NULL);
    descent_prepare(descent, &sample->setup, &sample->outline);
}

TEST_EACH(restarts_that_keep_their_losses_reach_the_same_verdict, KLONDIKE_VARIANTS) {
    Descent *descent = descent_new(&UNLIMITED);
    Rng rng = {3};
    int restarts = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Sample sample;
        draw_sample(descent, &VARIANTS[_i], &rng, &sample);
        Verdict verdict = VERDICT_UNKNOWN;
        for (uint64_t limit = 1; sample.verdict && !verdict; limit++, restarts++) {
            Attempt attempt = {.positions = limit, .seed = rng_next(&rng)};
            verdict = descent_search(descent, &sample.outline, attempt, NULL);
        }
        ck_assert_int_eq(verdict, sample.verdict);
    }
    ck_assert_int_gt(restarts, 5 * POSITIONS);
    descent_free(descent);
}

TEST_EACH(an_easier_game_is_never_lost_when_the_real_one_is_won, KLONDIKE_VARIANTS) {
    Descent *descent = descent_new(&UNLIMITED);
    Rng rng = {4};
    int proofs = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Sample sample;
        draw_sample(descent, &VARIANTS[_i], &rng, &sample);
        Outline easier = sample.outline;
        outline_free_talon(&sample.setup, &easier, rng_below(&rng, 1 + cards_count(easier.talon)));
        Attempt attempt = {.positions = LONG_SEARCH};
        if (descent_search(descent, &easier, attempt, NULL) == VERDICT_UNWINNABLE) {
            ck_assert_int_ne(sample.verdict, VERDICT_WINNABLE);
            proofs++;
        }
    }
    ck_assert_int_ge(proofs, 10);
    descent_free(descent);
}
