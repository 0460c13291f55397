/* The games with cells, beside Freecell Solver: the same numbered deals, in processor time. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "solver/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define RIVAL "freecell-solver-range-parallel-solve"

static double children_cpu_time(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Each of these two marks the deals that are not won, and returns the time taken. */
static double run_ours(const Variant *variant, int deals, bool *lost, int *undecided) {
    Budget budget = {.positions = UNLIMITED_POSITIONS, .memory = (size_t)2047 * MEGABYTE};
    double start = bench_cpu_time();
    for (int number = 1; number <= deals; number++) {
        Deal deal = deal_numbered(variant, number);
        Board board = deal_board(variant, &deal);
        Solution solution = solve(variant, &board, &budget);
        lost[number] = solution.verdict != VERDICT_WINNABLE;
        *undecided += solution.verdict == VERDICT_UNKNOWN;
        move_list_free(&solution.line);
    }
    return bench_cpu_time() - start;
}

/* 0 if it does not run. */
static double run_rival(const char *flags, int deals, bool *lost) {
    static const char LOSS[] = "Unsolved Board No. ";
    char line[256];
    snprintf(line, sizeof line, RIVAL " 1 %d %d %s 2>/dev/null", deals, deals, flags);
    double start = children_cpu_time();
    FILE *output = popen(line, "r");
    if (!output)
        return 0;
    while (fgets(line, sizeof line, output)) {
        long number = strncmp(line, LOSS, strlen(LOSS)) ? 0 : strtol(line + strlen(LOSS), NULL, 10);
        if (number >= 1 && number <= deals)
            lost[number] = true;
    }
    return pclose(output) == 0 ? children_cpu_time() - start : 0;
}

/* `target` is a share of the rival's time. */
static bool race(const char *id, const char *flags, int deals, double target) {
    Variant variant = variant_by_id(span_of(id));
    bool *ours = memory_zeroed((size_t)deals + 1, sizeof *ours);
    bool *theirs = memory_zeroed((size_t)deals + 1, sizeof *theirs);
    int undecided = 0, lost = 0, differing = 0;
    double our_time = run_ours(&variant, deals, ours, &undecided);
    double their_time = run_rival(flags, deals, theirs);
    for (int number = 1; number <= deals; number++) {
        lost += ours[number];
        differing += their_time > 0 && ours[number] != theirs[number];
    }
    free(ours);
    free(theirs);

    bench_report(variant_title(&variant).text, deals, "deals");
    bench_report("proved lost", lost - undecided, "deals");
    bench_at_most("undecided", undecided, 0, "deals");
    bench_report("time", our_time, "s");
    if (their_time > 0) {
        bench_report("time for Freecell Solver", their_time, "s");
        bench_at_most("share of its time", our_time / their_time, target, "");
        bench_at_most("verdicts that differ from its", differing, 0, "deals");
    } else {
        printf("  no comparison: " RIVAL " is not installed\n");
    }
    return differing == 0;
}

BENCH(freecell) {
    return race("freecell", "-l lg", bench_deals(32000), 0.3);
}

BENCH(bakers_game) {
    return race("bakers-game", "-g bakers_game", bench_deals(1000), 1);
}

BENCH(two_cells) {
    return race("freecell-2cells", "--freecells-num 2", bench_deals(1000), 1);
}
