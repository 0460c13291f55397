/* The games with cells, beside Freecell Solver: the same numbered deals, in processor time. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/deal.h"
#include "prove/solver.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RIVAL "freecell-solver-range-parallel-solve"

/* A few deals with two cells take minutes. Both solvers give up on a deal after this many. */
enum { POSITION_LIMIT = 300000 };

/* Each of these two fills in a verdict for each deal number, and returns the time taken. */
static double run_ours(const Variant *variant, int deals, Verdict *verdicts) {
    Budget budget = {.positions = POSITION_LIMIT, .memory = (size_t)1024 * MEGABYTE};
    double start = bench_cpu_time();
    for (int number = 1; number <= deals; number++) {
        Deal deal = deal_numbered(variant, number);
        Board board = deal_board(variant, &deal);
        Solution solution = solve(variant, &board, &budget);
        verdicts[number] = solution.verdict;
        move_list_free(&solution.line);
    }
    return bench_cpu_time() - start;
}

/* 0 if it does not run. It names only the deals that it does not win. */
static double run_rival(const char *flags, int first, int last, Verdict *verdicts) {
    char line[256];
    snprintf(line, sizeof line, RIVAL " %d %d %d %s -mi %d 2>/dev/null", first, last, last, flags,
             POSITION_LIMIT);
    double start = bench_children_time();
    FILE *output = popen(line, "r");
    if (!output)
        return 0;
    for (int number = first; number <= last; number++)
        verdicts[number] = VERDICT_WINNABLE;
    while (fgets(line, sizeof line, output)) {
        const char *mark = strstr(line, "No. ");
        long number = mark ? strtol(mark + strlen("No. "), NULL, 10) : 0;
        if (number >= first && number <= last && !strstr(line, "Reached"))
            verdicts[number] = strstr(line, "Unsolved") ? VERDICT_UNWINNABLE : VERDICT_UNKNOWN;
    }
    return pclose(output) == 0 ? bench_children_time() - start : 0;
}

static int count_of(const Verdict *verdicts, int deals, Verdict verdict) {
    int count = 0;
    for (int number = 1; number <= deals; number++)
        count += verdicts[number] == verdict;
    return count;
}

/* The rival's usual moves of several cards miss a few wins, so it gets a second look at those deals
 * with single moves. Returns how many there are. */
static int ask_again(const char *rules, int deals, const Verdict *ours, Verdict *theirs) {
    char flags[128];
    snprintf(flags, sizeof flags, "%s -to 01ABCDE", rules);
    int asked = 0;
    for (int number = 1; number <= deals; number++)
        if (ours[number] == VERDICT_WINNABLE && theirs[number] == VERDICT_UNWINNABLE)
            asked += run_rival(flags, number, number, theirs) > 0;
    return asked;
}

static bool race(const char *id, const char *rules, const char *preset, int deals) {
    const Variant *variant = variant_named(id);
    Verdict *ours = memory_zeroed((size_t)deals + 1, sizeof *ours);
    Verdict *theirs = memory_zeroed((size_t)deals + 1, sizeof *theirs);
    char flags[128];
    snprintf(flags, sizeof flags, "%s %s", preset, rules);
    double our_time = run_ours(variant, deals, ours),
           their_time = run_rival(flags, 1, deals, theirs);
    int asked_again = ask_again(rules, deals, ours, theirs);
    int opposed = 0;
    for (int number = 1; number <= deals && their_time > 0; number++)
        opposed += ours[number] != VERDICT_UNKNOWN && theirs[number] != VERDICT_UNKNOWN &&
                   ours[number] != theirs[number];

    bench_report(variant_title(variant).text, deals, "deals");
    bench_report("proved lost", count_of(ours, deals, VERDICT_UNWINNABLE), "deals");
    bench_report("undecided", count_of(ours, deals, VERDICT_UNKNOWN), "deals");
    bench_report("time", our_time, "s");
    if (their_time > 0) {
        bench_report("undecided by Freecell Solver", count_of(theirs, deals, VERDICT_UNKNOWN),
                     "deals");
        bench_report("time for Freecell Solver", their_time, "s");
        bench_report("share of its time", our_time / their_time, "");
        bench_report("wins that it misses, asked again with single moves", asked_again, "deals");
        bench_report("opposite verdicts", opposed, "deals");
    } else {
        printf("  no comparison: " RIVAL " is not installed\n");
    }
    free(ours);
    free(theirs);
    return opposed == 0;
}

BENCH(freecell) {
    return race("freecell", "", "-l lg", bench_deals(32000));
}

BENCH(bakers_game) {
    return race("bakers-game", "-g bakers_game", "", bench_deals(1000));
}

BENCH(two_cells) {
    return race("freecell-2cells", "--freecells-num 2", "-l lg", bench_deals(1000));
}
