/* The solvers, on numbered deals from 1 up, in processor time. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "prove/solver.h"
#include "support/table.h"
#include "support/variants.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_MEMORY = 1024 * MEGABYTE, MEMORY_IN_PLAY = 64 * MEGABYTE };

typedef struct {
    int deals;
    int verdicts[VERDICT_UNWINNABLE + 1];
} Tally;

static bool past_deadline(void *deadline) {
    return bench_cpu_time() > *(const double *)deadline;
}

/* A verdict that comes after `limit` seconds counts as unknown. */
static Solution solve_timed(const Variant *variant, const Deal *deal, double limit, size_t memory,
                            double *time) {
    double start = bench_cpu_time(), deadline = start + limit;
    Budget budget = {UNLIMITED_POSITIONS, memory, past_deadline, .context = &deadline};
    Board board = deal_board(variant, deal);
    Solution solution = solve(variant, &board, &budget);
    *time = bench_cpu_time() - start;
    if (*time > limit)
        solution.verdict = VERDICT_UNKNOWN;
    return solution;
}

/* Solves the deals, each within `limit` seconds, and reports what is common to all games. */
static Tally solve_deals(const Variant *variant, int deals, double limit, size_t memory) {
    Tally tally = {.deals = deals};
    double *times = memory_zeroed((size_t)deals, sizeof *times);
    double positions = 0, moves = 0;
    for (int number = 1; number <= deals; number++) {
        Deal deal = deal_numbered(variant, (uint32_t)number);
        Solution solution = solve_timed(variant, &deal, limit, memory, &times[number - 1]);
        tally.verdicts[solution.verdict]++;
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
    Tally tally = solve_deals(&VARIANTS[PYRAMID], bench_deals(1000), 1, BATCH_MEMORY);
    bench_report("decided within 1 s", percent_decided(tally), "%");
    return report_winnable(tally, 100.0 * 998 / 1500);
}

BENCH(tripeaks) {
    Tally tally = solve_deals(&VARIANTS[TRIPEAKS], bench_deals(1000), 0.1, BATCH_MEMORY);
    bench_report("decided within 100 ms", percent_decided(tally), "%");
    return report_winnable(tally, 100.0 * 1457 / 1500);
}

BENCH(spider) {
    const char *what = "solved within 2 s";
    bench_report(
        what, percent_won(solve_deals(&VARIANTS[SPIDER_1SUIT], bench_deals(500), 2, BATCH_MEMORY)),
        "%");
    bench_report(
        what, percent_won(solve_deals(&VARIANTS[SPIDER_2SUITS], bench_deals(500), 2, BATCH_MEMORY)),
        "%");
    bench_report(
        what, percent_won(solve_deals(&VARIANTS[SPIDER_4SUITS], bench_deals(500), 2, BATCH_MEMORY)),
        "%");
    return true;
}

static Tally solve_named(const char *id, int deals, double limit) {
    return solve_deals(variant_named(id), bench_deals(deals), limit, MEMORY_IN_PLAY);
}

BENCH(golf) {
    Tally tally = solve_named("golf", 1000, 1);
    bench_report("decided within 1 s", percent_decided(tally), "%");
    bench_report("winnable", percent_won(tally), "%");
    return true;
}

BENCH(yukon) {
    Tally tally = solve_named("yukon", 200, 2);
    bench_report("decided within 2 s", percent_decided(tally), "%");
    bench_report("proved winnable", percent_won(tally), "%");
    return true;
}

BENCH(forty_thieves) {
    Tally tally = solve_named("forty-thieves", 50, 2);
    bench_report("decided within 2 s", percent_decided(tally), "%");
    bench_report("proved winnable", percent_won(tally), "%");
    return true;
}

/* The shares are Blake and Gent's, from so many deals that their own error is slight. */
BENCH(published_shares) {
    static const struct {
        const char *id;
        double percent;
    } SHARES[] = {
        {"canfield", 71.245},           {"eight-off", 99.88},           {"seahaven", 89.332},
        {"beleaguered-castle", 68.170}, {"streets-and-alleys", 51.187},
    };
    bool right = true;
    for (int i = 0; i < COUNT_OF(SHARES); i++) {
        Tally tally = solve_named(SHARES[i].id, 1000, 1);
        double published = SHARES[i].percent, gap = percent_won(tally) - published;
        bench_report("decided within 1 s", percent_decided(tally), "%");
        bench_report("proved winnable", percent_won(tally), "%");
        bench_report("winnable for Blake and Gent", published, "%");
        right &= gap * gap <= 16 * published * (100 - published) / tally.deals;
    }
    return right;
}

BENCH(other_shares) {
    static const char *const IDS[] = {"scorpion",   "russian",   "simple-simon",
                                      "spiderette", "easthaven", "aces-up"};
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        Tally tally = solve_named(IDS[i], 200, 1);
        bench_report("decided within 1 s", percent_decided(tally), "%");
        bench_report("proved winnable", percent_won(tally), "%");
    }
    return true;
}

enum { FIELD_GAME, FIELD_DEAL, FIELD_VERDICT, FIELD_MILLISECONDS };

/* Races one game's rows of the table. False if a verdict is opposite. */
static bool race_solvitaire(const Table *table, const Variant *variant) {
    int deals = 0, opposite = 0, undecided = 0, peer_undecided = 0;
    double total = 0, peer_total = 0;
    for (int row = 0; row < table->count; row++) {
        const char *const *fields = table->rows[row];
        Deal deal;
        Error error;
        if (strcmp(fields[FIELD_GAME], variant->id) != 0)
            continue;
        if (!deal_parse(variant, span_of(fields[FIELD_DEAL]), &deal, &error))
            return false;
        double time;
        Solution solution = solve_timed(variant, &deal, 1, MEMORY_IN_PLAY, &time);
        move_list_free(&solution.line);
        deals++;
        undecided += solution.verdict == VERDICT_UNKNOWN;
        if (strcmp(fields[FIELD_VERDICT], verdict_name(VERDICT_UNKNOWN)) == 0) {
            peer_undecided++;
            continue;
        }
        total += time * 1000;
        peer_total += strtod(fields[FIELD_MILLISECONDS], NULL);
        opposite += solution.verdict != VERDICT_UNKNOWN &&
                    strcmp(fields[FIELD_VERDICT], verdict_name(solution.verdict)) != 0;
    }
    if (deals > 0) {
        bench_report(variant_title(variant).text, deals, "deals");
        bench_report("opposite verdicts", opposite, "");
        bench_report("undecided within 1 s", undecided, "");
        bench_report("time on the deals that Solvitaire decides", total, "ms");
        bench_report("undecided by Solvitaire", peer_undecided, "");
        bench_report("Solvitaire's time", peer_total, "ms");
    }
    return opposite == 0;
}

/* The verdicts and times were recorded with Blake and Gent's Solvitaire, at a limit of 1 s. */
BENCH(solvitaire) {
    Table table = table_read("solvitaire-verdicts.tsv");
    bool right = true;
    for (int i = 0; i < STANDARD_VARIANT_COUNT; i++)
        right &= race_solvitaire(&table, &VARIANTS[i]);
    table_free(&table);
    return right;
}
