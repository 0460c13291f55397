/* The shared search, on numbered deals from 1 up. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "solver/solver.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>

#define RIVAL "freecell-solver-range-parallel-solve"

enum { BATCH_MEMORY = 1024 * MEGABYTE, FREECELL_DEALS = 32000, LOST_FREECELL_DEAL = 11982 };

typedef struct {
    int deals;
    int verdicts[VERDICT_UNWINNABLE + 1];
    int last_lost;
    double seconds, slowest;
} Tally;

static bool past_deadline(void *deadline) {
    return bench_now() > *(const double *)deadline;
}

/* Solves the deals, each within `limit` seconds, and reports what is common to all games. */
static Tally solve_deals(VariantIndex index, int deals, double limit) {
    const Variant *variant = &VARIANTS[index];
    Tally tally = {.deals = deals};
    double *times = memory_zeroed((size_t)deals, sizeof *times);
    double positions = 0, moves = 0;
    for (int number = 1; number <= deals; number++) {
        double start = bench_now(), deadline = start + limit;
        Budget budget = {UNLIMITED_POSITIONS, BATCH_MEMORY, past_deadline, .context = &deadline};
        Deal deal = deal_numbered(variant, (uint32_t)number);
        Board board = deal_board(variant, &deal);
        Solution solution = solve(variant, &board, &budget);
        tally.seconds += times[number - 1] = bench_now() - start;
        tally.verdicts[times[number - 1] <= limit ? solution.verdict : VERDICT_UNKNOWN]++;
        if (solution.verdict == VERDICT_UNWINNABLE)
            tally.last_lost = number;
        positions += (double)solution.positions;
        moves += solution.line.count;
        move_list_free(&solution.line);
    }
    tally.slowest = bench_percentile(times, deals, 100);
    bench_report(variant_title(variant).text, deals, "deals");
    bench_report("median time", bench_percentile(times, deals, 50) * 1000, "ms");
    bench_report("longest time", tally.slowest * 1000, "ms");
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

/* Freecell Solver's time for the same deals, or 0 if it does not run. */
static double time_rival(int deals) {
    char command[128];
    snprintf(command, sizeof command, RIVAL " 1 %d 1000 -l lg >/dev/null 2>&1", deals);
    double start = bench_now();
    return system(command) == 0 ? bench_now() - start : 0;
}

BENCH(freecell) {
    int deals = bench_deals(FREECELL_DEALS), lost = deals >= LOST_FREECELL_DEAL;
    Tally tally = solve_deals(FREECELL, deals, 60);
    bench_at_least("solved", tally.verdicts[VERDICT_WINNABLE], deals - lost, "deals");
    bench_at_least("proved lost", tally.verdicts[VERDICT_UNWINNABLE], lost, "deals");
    double rival = time_rival(deals);
    if (rival > 0) {
        bench_report("total for Freecell Solver, -l lg", rival, "s");
        bench_at_most("total", tally.seconds, rival, "s");
    } else {
        bench_report("total", tally.seconds, "s");
        printf("  no comparison: " RIVAL " is not installed\n");
    }
    return tally.verdicts[VERDICT_UNWINNABLE] == (tally.last_lost == LOST_FREECELL_DEAL);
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
    bench_at_least(what, percent_won(solve_deals(SPIDER_2SUITS, bench_deals(200), 2)), 80, "%");
    bench_report(what, percent_won(solve_deals(SPIDER_4SUITS, bench_deals(100), 2)), "%");
    return true;
}
