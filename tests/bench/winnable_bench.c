/* Dealing proved games, and proving the daily lists again. */
#include "app/daily.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "play/level.h"
#include "prove/solver.h"
#include "support/variants.h"

#include <stdlib.h>

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};
static const Budget THOROUGH = {.positions = 50000000, .memory = (size_t)1024 * MEGABYTE};

static Verdict verdict_of(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    Solution solution = solve(variant, &board, &THOROUGH);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* With `second_look`, a thorough search counts the winnable deals that were passed over. */
static void deal_winnable(VariantIndex index, int deals, bool second_look) {
    const Variant *variant = &VARIANTS[index];
    double *times = memory_zeroed((size_t)deals, sizeof *times);
    int shuffles = 0, missed = 0;
    Rng rng = {1};
    for (int dealt = 0; dealt < deals; shuffles++) {
        Deal deal;
        double start = bench_cpu_time();
        deal = deal_random(variant, rng_source(&rng));
        bool proved = winnable_prove(variant, &deal, &IN_PLAY);
        times[dealt] += (bench_cpu_time() - start) * 1000;
        dealt += proved;
        missed += !proved && second_look && verdict_of(variant, &deal) != VERDICT_UNWINNABLE;
    }
    bench_report(variant_title(variant).text, deals, "deals");
    bench_report("shuffles kept", 100.0 * deals / shuffles, "%");
    if (second_look)
        bench_report("winnable shuffles kept", 100.0 * deals / (deals + missed), "%");
    bench_report("median time to deal", bench_percentile(times, deals, 50), "ms");
    bench_report("99th percentile", bench_percentile(times, deals, 99), "ms");
    free(times);
}

BENCH(winnable) {
    deal_winnable(KLONDIKE_DRAW1, bench_deals(1000), true);
    deal_winnable(KLONDIKE_DRAW3, bench_deals(1000), true);
    for (int index = VEGAS_DRAW1; index < STANDARD_VARIANT_COUNT; index++)
        deal_winnable((VariantIndex)index, bench_deals(index == SPIDER_4SUITS ? 30 : 100), false);
    return true;
}

BENCH(forty_thieves_deals) {
    deal_winnable((VariantIndex)(variant_named("forty-thieves") - VARIANTS), bench_deals(50),
                  false);
    return true;
}

/* No list repeats a deal, so it has come round when the first appears again. */
BENCH(daily) {
    bool right = true;
    for (const Variant *variant = VARIANTS; variant < VARIANTS + STANDARD_VARIANT_COUNT;
         variant++) {
        Deal deal = daily_deal(variant, 0);
        int64_t first = deal.number;
        int days = 0, proved = 0;
        do {
            Verdict verdict = verdict_of(variant, &deal);
            proved += verdict == VERDICT_WINNABLE;
            right &= verdict != VERDICT_UNWINNABLE;
            deal = daily_deal(variant, ++days);
        } while (deal.number != first && days < bench_deals(days + 1));
        bench_report(variant_title(variant).text, proved, "proved");
    }
    return right;
}
