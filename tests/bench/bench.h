/* What the benchmarks share. Each registers itself: `tests/run-bench` runs them all, and
 * `tests/run-bench NAME...` those named. */
#pragma once

#include <stdbool.h>

/* The body returns false if it met a wrong answer. A missed target is reported, but is no failure:
 * times vary by machine. */
#define BENCH(name)                                                                                \
    static bool bench_##name(void);                                                                \
    __attribute__((constructor)) static void register_##name(void) {                               \
        bench_register(#name, bench_##name);                                                       \
    }                                                                                              \
    static bool bench_##name(void)

void bench_register(const char *name, bool (*run)(void));

/* A monotonic clock, and this thread's processor time, in seconds. */
double bench_now(void);
double bench_cpu_time(void);

/* The processor time of the child processes that have ended, in seconds. */
double bench_children_time(void);

/* Sorts `samples` and gives the one at `percent`; 50 is the median. */
double bench_percentile(double *samples, int count, double percent);

/* `usual`, or less if the environment's BENCH_DEALS asks for a shorter run. */
int bench_deals(int usual);

/* Each prints one row: the figure, and for the last two whether it meets its target. */
void bench_report(const char *what, double value, const char *unit);
void bench_at_most(const char *what, double value, double target, const char *unit);
void bench_at_least(const char *what, double value, double target, const char *unit);
