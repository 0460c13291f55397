/* The Klondike solver: on recorded verdicts, on numbered deals, and under Vegas rules. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "harness/process.h"
#include "prove/solver.h"
#include "support/table.h"
#include "support/variants.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEALS = 5000 };

typedef struct {
    int deals;
    int verdicts[VERDICT_UNWINNABLE + 1];
    int within_100_ms, lines_taking_back;
    double seconds, positions;
    double times[MAX_DEALS], line_lengths[MAX_DEALS];
} Run;

static bool is_past(void *deadline) {
    return bench_cpu_time() > *(const double *)deadline;
}

static bool takes_back(const Variant *variant, const MoveList *line) {
    for (int i = 0; i < line->count; i++)
        if (rules_pile_kind(variant->rules, line->items[i].from) == PILE_FOUNDATION)
            return true;
    return false;
}

/* The time includes tidying the line and replaying it. */
static Verdict run_deal(Run *run, const Variant *variant, const Deal *deal, double limit) {
    Board board = deal_board(variant, deal);
    double start = bench_cpu_time(), deadline = start + limit;
    Budget budget = {UNLIMITED_POSITIONS, (size_t)1024 * MEGABYTE, is_past, .context = &deadline};
    Solution solution = solve(variant, &board, &budget);
    double time = bench_cpu_time() - start;
    Verdict verdict = time <= limit ? solution.verdict : VERDICT_UNKNOWN;

    run->times[run->deals++] = time;
    run->seconds += time;
    run->within_100_ms += verdict != VERDICT_UNKNOWN && time <= 0.1;
    run->positions += (double)solution.positions;
    if (verdict == VERDICT_WINNABLE) {
        run->line_lengths[run->verdicts[verdict]] = solution.line.count;
        run->lines_taking_back += takes_back(variant, &solution.line);
    }
    run->verdicts[verdict]++;
    move_list_free(&solution.line);
    return verdict;
}

static Run *run_start(const Variant *variant, int deals) {
    bench_report(variant_title(variant).text, deals, "deals");
    return memory_zeroed(1, sizeof(Run));
}

static Run *run_numbered(const Variant *variant, int deals, double limit) {
    Run *run = run_start(variant, deals);
    for (int number = 1; number <= deals; number++) {
        Deal deal = deal_numbered(variant, (uint32_t)number);
        run_deal(run, variant, &deal, limit);
    }
    return run;
}

static double percent_of(const Run *run, Verdict verdict) {
    return 100.0 * run->verdicts[verdict] / run->deals;
}

/* Reports what the standard games are measured by. */
static void report_speed_and_lines(Run *run) {
    int lines = run->verdicts[VERDICT_WINNABLE];
    double median_line = bench_percentile(run->line_lengths, lines, 50);
    bench_report("time for 1,000 deals", run->seconds * 1000 / run->deals, "s");
    bench_report("positions for 1,000 deals", run->positions / 1000 / run->deals, "million");
    bench_report("decided within 100 ms", 100.0 * run->within_100_ms / run->deals, "%");
    bench_report("median time", bench_percentile(run->times, run->deals, 50) * 1000, "ms");
    bench_report("longest time", bench_percentile(run->times, run->deals, 100) * 1000, "ms");
    bench_report("median line", median_line, "moves");
    bench_report("lines that take a card back", run->lines_taking_back, "lines");
}

static bool check_recorded(const Table *table, const Variant *variant, int column) {
    int deals = bench_deals(table->count), right = 0;
    Run *run = run_start(variant, deals);
    for (int i = 0; i < deals; i++) {
        Deal deal;
        Error error;
        if (deal_parse(variant, span_of(table->rows[i][0]), &deal, &error))
            right +=
                !strcmp(verdict_name(run_deal(run, variant, &deal, 60)), table->rows[i][column]);
    }
    bench_report("verdicts right", right, "");
    report_speed_and_lines(run);
    free(run);
    return right == deals;
}

BENCH(klondike_verdicts) {
    Table table = table_read("klondike-verdicts.tsv");
    bool right = check_recorded(&table, &VARIANTS[KLONDIKE_DRAW1], 1);
    right &= check_recorded(&table, &VARIANTS[KLONDIKE_DRAW3], 2);
    table_free(&table);
    return right;
}

/* A share more than four standard errors from Blake and Gent's means a bug. */
static bool check_share(const Variant *variant, double published) {
    Run *run = run_numbered(variant, bench_deals(MAX_DEALS), 60);
    report_speed_and_lines(run);
    bench_report("undecided", run->verdicts[VERDICT_UNKNOWN], "deals");
    bench_report("winnable", percent_of(run, VERDICT_WINNABLE), "%");
    bench_report("winnable for Blake and Gent", published, "%");
    double gap = percent_of(run, VERDICT_WINNABLE) - published;
    bool close = gap * gap * run->deals <= 16 * published * (100 - published);
    free(run);
    return close;
}

BENCH(klondike_numbered) {
    bool right = check_share(&VARIANTS[KLONDIKE_DRAW1], 90.48);
    return check_share(&VARIANTS[KLONDIKE_DRAW3], 81.95) && right;
}

/* The processor time that a program takes over the deals, or 0 if it fails. */
static double time_batch(const char *program, int deals) {
    char command[PATH_MAX + 128];
    snprintf(command, sizeof command, "seq %d | '%s' --draw=3 --solve --deals=- >/dev/null", deals,
             program);
    double start = bench_children_time();
    return system(command) == 0 ? bench_children_time() - start : 0;
}

/* Draw 3 beside the program that the environment's SOLITAIRE_BASELINE names. */
BENCH(klondike_tail) {
    const char *baseline = getenv("SOLITAIRE_BASELINE");
    if (!baseline) {
        printf("  no comparison: SOLITAIRE_BASELINE is not set\n");
        return true;
    }
    int deals = bench_deals(2000);
    double ours = time_batch(process_solitaire(), deals), theirs = time_batch(baseline, deals);
    bench_report("Klondike draw 3", deals, "deals");
    bench_report("time", ours, "s");
    bench_report("time for the baseline", theirs, "s");
    if (ours > 0 && theirs > 0)
        bench_report("share of its time", ours / theirs, "");
    return ours > 0 && theirs > 0;
}

BENCH(vegas) {
    for (VariantIndex index = VEGAS_DRAW1; index <= VEGAS_DRAW3; index++) {
        Run *run = run_numbered(&VARIANTS[index], bench_deals(1000), 1);
        bench_report("decided within 1 s", 100 - percent_of(run, VERDICT_UNKNOWN), "%");
        bench_report("winnable", percent_of(run, VERDICT_WINNABLE), "%");
        bench_report("median time", bench_percentile(run->times, run->deals, 50) * 1000, "ms");
        free(run);
    }
    return true;
}
