#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { MAX_BENCHES = 64 };

static struct {
    const char *name;
    bool (*run)(void);
} benches[MAX_BENCHES];
static int bench_count;

void bench_register(const char *name, bool (*run)(void)) {
    if (bench_count == MAX_BENCHES)
        abort();
    benches[bench_count].name = name;
    benches[bench_count++].run = run;
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double bench_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double bench_cpu_time(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double bench_children_time(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, int count, double percent) {
    qsort(samples, (size_t)count, sizeof *samples, compare_doubles);
    return count ? samples[(int)((count - 1) * percent / 100)] : 0;
}

int bench_deals(int usual) {
    const char *setting = getenv("BENCH_DEALS");
    long wanted = setting ? strtol(setting, NULL, 10) : 0;
    return wanted > 0 && wanted < usual ? (int)wanted : usual;
}

bool bench_wants(const Variant *variant) {
    const char *ids = getenv("BENCH_GAMES");
    bool named = false;
    for (Span rest = span_of(ids ? ids : ""), id; span_next_word(&rest, &id);)
        named |= span_is(id, variant->id);
    return ids ? named : variant_is_standard(variant);
}

void bench_report(const char *what, double value, const char *unit) {
    printf("  %-52s %12.*f %s\n", what, value == (double)(long long)value ? 0 : 2, value, unit);
}

static bool run(const char *name) {
    for (int i = 0; i < bench_count; i++) {
        if (strcmp(benches[i].name, name) == 0) {
            printf("%s\n", name);
            bool right = benches[i].run();
            if (!right)
                printf("  FAILED\n");
            return right;
        }
    }
    fprintf(stderr, "no benchmark '%s'; there are:\n", name);
    for (int i = 0; i < bench_count; i++)
        fprintf(stderr, "  %s\n", benches[i].name);
    return false;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool right = true;
    for (int i = 0; i < (argc > 1 ? argc - 1 : bench_count); i++)
        right &= run(argc > 1 ? argv[i + 1] : benches[i].name);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
