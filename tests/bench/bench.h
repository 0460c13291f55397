/* What the benchmarks share. Each registers itself: `tests/run-bench` runs them all, and
 * `tests/run-bench NAME...` those named. */
#pragma once

#include "engine/rules.h"

/* The body returns false if it met a wrong answer. No figure is a failure. */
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

/* Whether to measure a variant: the environment's BENCH_GAMES lists ids, or else it is every
 * standard one. */
bool bench_wants(const Variant *variant);

void bench_report(const char *what, double value, const char *unit);
