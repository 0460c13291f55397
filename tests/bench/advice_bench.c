/* Whole games played on hints alone, and the test for a stuck game along the way. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "engine/play.h"
#include "engine/variant.h"
#include "engine/view.h"
#include "solver/hint.h"
#include "solver/stuck.h"

#include <stdlib.h>

enum { LONGEST_GAME = 2000, RANDOM_MOVES = 400 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

/* Raises `slowest` to the time of the slowest hint. False if the hints go wrong or never end. */
static bool follow_hints(const Variant *variant, Board *board, double *slowest) {
    HintPlan plan = {0};
    while (board->moves < LONGEST_GAME) {
        Board view = view_of_memory(variant, board);
        double start = bench_cpu_time();
        HintList hints = hint_find(variant, &view, &plan, &IN_PLAY);
        double time = bench_cpu_time() - start;
        *slowest = time > *slowest ? time : *slowest;
        if (hints.count == 0 || play_check(variant, board, hints.items[0].move))
            return hints.count == 0;
        play_apply(variant, board, hints.items[0].move);
    }
    return false;
}

static bool play_on_hints(VariantIndex index, int deals) {
    const Variant *variant = &VARIANTS[index];
    double slowest = 0;
    int won = 0;
    bool right = true;
    for (int number = 1; number <= deals; number++) {
        Deal deal = deal_numbered(variant, (uint32_t)number);
        Board board = deal_board(variant, &deal);
        right &= follow_hints(variant, &board, &slowest);
        won += variant->rules->won(&board);
    }
    bench_report(variant_title(variant).text, deals, "deals");
    bench_report("won by following hints", 100.0 * won / deals, "%");
    bench_at_most("slowest hint", slowest * 1000, 100, "ms");
    return right;
}

BENCH(other_hints) {
    static const int DEALS[VARIANT_COUNT] = {
        [FREECELL] = 1000,     [SPIDER_1SUIT] = 100, [SPIDER_2SUITS] = 200,
        [SPIDER_4SUITS] = 200, [PYRAMID] = 200,      [TRIPEAKS] = 200,
    };
    bool right = true;
    for (VariantIndex index = FREECELL; index < VARIANT_COUNT; index++)
        right &= play_on_hints(index, bench_deals(DEALS[index]));
    return right;
}

/* Plays at random until the game is over or stuck, adding the time of each test to `times`. */
static bool ends_stuck(const Variant *variant, Rng *rng, double *times, int *count) {
    Deal deal = deal_shuffled(variant, rng_source(rng));
    Board board = deal_board(variant, &deal);
    while (board.moves < RANDOM_MOVES && !variant->rules->won(&board)) {
        Board view = view_of_memory(variant, &board);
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
    for (int index = 0; index < VARIANT_COUNT; index++) {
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
