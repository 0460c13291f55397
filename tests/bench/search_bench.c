/* The solvers, on numbered deals from 1 up, in processor time. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "solver/solver.h"
#include "support/variants.h"

#include <stdlib.h>

enum { BATCH_MEMORY = 1024 * MEGABYTE };

typedef struct {
    int deals;
    int verdicts[VERDICT_UNWINNABLE + 1];
} Tally;

static bool past_deadline(void *deadline) {
    return bench_cpu_time() > *(const double *)deadline;
}

/* Solves the deals, each within `limit` seconds, and reports what is common to all games. */
static Tally solve_deals(VariantIndex index, int deals, double limit) {
    const Variant *variant = &VARIANTS[index];
    Tally tally = {.deals = deals};
    double *times = memory_zeroed((size_t)deals, sizeof *times);
    double positions = 0, moves = 0;
    for (int number = 1; number <= deals; number++) {
        double start = bench_cpu_time(), deadline = start + limit;
        Budget budget = {UNLIMITED_POSITIONS, BATCH_MEMORY, past_deadline, .context = &deadline};
        Deal deal = deal_numbered(variant, (uint32_t)number);
        Board board = deal_board(variant, &deal);
        Solution solution = solve(variant, &board, &budget);
        times[number - 1] = bench_cpu_time() - start;
        tally.verdicts[times[number - 1] <= limit ? solution.verdict : VERDICT_UNKNOWN]++;
        positions += (double)solution.positions;
        moves += solution.line.count;
        move_list_free(&solution.line);
    }
    bench_report(variant_title(variant).text, deals, "deals");
    bench_report("median time", bench_percentile(times, deals, 50) * 1000, "ms");
    bench_report("longest time", bench_percentile(times, deals, 100) * 1000, "ms");
    bench_report("mean positions", positions / deals, "");
    if (tally.verdicts[VERDICT_WINNABLE] > 0)
        bench_report("mean line", moves / tally.verdicts[VERDICT_WINNABLE], "moves");
    free(times);
    return tally;
}

static double percent_won(Tally tally) {
    return 100.0 * tally.verdicts[VERDICT_WINNABLE] / tally.deals;
}

static double percent_decided(Tally tally) {
    return 100 - 100.0 * tally.verdicts[VERDICT_UNKNOWN] / tally.deals;
}

/* A share more than four standard errors from the published one means a bug. */
static bool report_winnable(Tally tally, double published) {
    bench_report("winnable", percent_won(tally), "%");
    bench_report("winnable for mchung94's solver", published, "%");
    double gap = percent_won(tally) - published;
    return gap * gap <= 16 * published * (100 - published) * (1.0 / tally.deals + 1.0 / 1500);
}

BENCH(pyramid) {
    Tally tally = solve_deals(PYRAMID, bench_deals(1000), 1);
    bench_at_least("decided within 1 s", percent_decided(tally), 99, "%");
    return report_winnable(tally, 100.0 * 998 / 1500);
}

BENCH(tripeaks) {
    Tally tally = solve_deals(TRIPEAKS, bench_deals(1000), 0.1);
    bench_at_least("decided within 100 ms", percent_decided(tally), 100, "%");
    return report_winnable(tally, 100.0 * 1457 / 1500);
}

BENCH(spider) {
    const char *what = "solved within 2 s";
    bench_at_least(what, percent_won(solve_deals(SPIDER_1SUIT, bench_deals(500), 2)), 99, "%");
    bench_at_least(what, percent_won(solve_deals(SPIDER_2SUITS, bench_deals(500), 2)), 99, "%");
    bench_at_least(what, percent_won(solve_deals(SPIDER_4SUITS, bench_deals(500), 2)), 99, "%");
    return true;
}

static Tally solve_named(const char *id, int deals, double limit) {
    return solve_deals((VariantIndex)(variant_named(id) - VARIANTS), bench_deals(deals), limit);
}

BENCH(golf) {
    Tally tally = solve_named("golf", 1000, 1);
    bench_at_least("decided within 1 s", percent_decided(tally), 99, "%");
    bench_report("winnable", percent_won(tally), "%");
    return true;
}

BENCH(yukon) {
    Tally tally = solve_named("yukon", 200, 2);
    bench_at_least("decided within 2 s", percent_decided(tally), 90, "%");
    bench_report("proved winnable", percent_won(tally), "%");
    return true;
}

BENCH(forty_thieves) {
    Tally tally = solve_named("forty-thieves", 50, 2);
    bench_report("decided within 2 s", percent_decided(tally), "%");
    bench_report("proved winnable", percent_won(tally), "%");
    return true;
}
