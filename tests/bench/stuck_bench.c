/* The test for a stuck game, after each move of random play. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "engine/play.h"
#include "engine/view.h"
#include "prove/stuck.h"
#include "support/variants.h"

#include <stdlib.h>

enum { RANDOM_MOVES = 400 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

/* Plays at random until the game is over or stuck, adding the time of each test to `times`. */
static bool ends_stuck(const Variant *variant, Rng *rng, double *times, int *count) {
    Deal deal = deal_shuffled(variant, rng_source(rng));
    Board board = deal_board(variant, &deal);
    while (board.moves < RANDOM_MOVES && !rules_won(variant->rules, &board)) {
        View view = view_of_memory(variant, &board);
        double start = bench_cpu_time();
        bool stuck = is_stuck(variant, &view, &IN_PLAY);
        times[(*count)++] = bench_cpu_time() - start;
        Move moves[MAX_LEGAL_MOVES];
        int legal = play_list(variant, &board, moves);
        if (stuck || legal == 0)
            return stuck;
        play_apply(variant, &board, moves[rng_below(rng, legal)]);
    }
    return false;
}

BENCH(stuck) {
    int games = bench_deals(200);
    double *times = memory_zeroed((size_t)games * RANDOM_MOVES, sizeof *times);
    for (int index = 0; index < STANDARD_VARIANT_COUNT; index++) {
        Rng rng = {1};
        int count = 0, stuck = 0;
        for (int game = 0; game < games; game++)
            stuck += ends_stuck(&VARIANTS[index], &rng, times, &count);
        bench_report(variant_title(&VARIANTS[index]).text, games, "games");
        bench_report("random games that ended stuck", 100.0 * stuck / games, "%");
        bench_report("median test", bench_percentile(times, count, 50) * 1e6, "us");
        bench_report("99th percentile", bench_percentile(times, count, 99) * 1e6, "us");
        bench_report("slowest test", bench_percentile(times, count, 100) * 1e3, "ms");
    }
    free(times);
    return true;
}
