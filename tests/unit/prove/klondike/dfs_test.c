#include "prove/klondike/dfs.h"
#include "support/test.h"
#include "unit/prove/klondike/positions.h"

enum { POSITIONS = 150, LONG_SEARCH = 3000 };

static const Budget UNLIMITED = {.positions = UNLIMITED_POSITIONS,
                                 .memory = (size_t)256 * MEGABYTE};

typedef struct {
    Setup setup;
    Position position;
    Verdict verdict; /* of one uninterrupted search, with the whole talon in order */
} Sample;

static void draw_sample(Dfs *dfs, const Variant *variant, Rng *rng, Sample *sample) {
    Board board =
        rng_below(rng, 2) ? position_midgame(variant, rng) : position_late(variant, rng, 30);
    ck_assert(position_of_board(variant, &board, &sample->setup, &sample->position));
    dfs_prepare(dfs, &sample->setup, &sample->position);
    sample->verdict = dfs_search(dfs, &sample->position, (Attempt){.positions = LONG_SEARCH}, NULL);
    dfs_prepare(dfs, &sample->setup, &sample->position);
}

TEST_EACH(restarts_that_keep_their_losses_reach_the_same_verdict, KLONDIKE_VARIANTS) {
    Dfs *dfs = dfs_new(&UNLIMITED);
    Rng rng = {3};
    int restarts = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Sample sample;
        draw_sample(dfs, &VARIANTS[_i], &rng, &sample);
        Verdict verdict = VERDICT_UNKNOWN;
        for (uint64_t limit = 1; sample.verdict && !verdict; limit++, restarts++) {
            Attempt attempt = {.positions = limit, .seed = rng_next(&rng)};
            verdict = dfs_search(dfs, &sample.position, attempt, NULL);
        }
        ck_assert_int_eq(verdict, sample.verdict);
    }
    ck_assert_int_gt(restarts, 5 * POSITIONS);
    dfs_free(dfs);
}

TEST_EACH(an_easier_game_is_never_lost_when_the_real_one_is_won, KLONDIKE_VARIANTS) {
    Dfs *dfs = dfs_new(&UNLIMITED);
    Rng rng = {4};
    int proofs = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Sample sample;
        draw_sample(dfs, &VARIANTS[_i], &rng, &sample);
        Position easier = sample.position;
        position_free_talon(&sample.setup, &easier, rng_below(&rng, 1 + mask_count(easier.talon)));
        Attempt attempt = {.positions = LONG_SEARCH};
        if (dfs_search(dfs, &easier, attempt, NULL) == VERDICT_UNWINNABLE) {
            ck_assert_int_ne(sample.verdict, VERDICT_WINNABLE);
            proofs++;
        }
    }
    ck_assert_int_ge(proofs, 10);
    dfs_free(dfs);
}
