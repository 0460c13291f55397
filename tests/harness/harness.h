/* What the parts of the harness share. The harness runs the real program for the end-to-end tests
 * and the benchmarks, so it knows no test library: whatever goes wrong ends in harness_fail.
 * It watches processes through /proc, and so needs Linux. */
#pragma once

#include "base/text.h"

/* Only there to end a wait that would never succeed, however busy the machine. */
enum { PATIENCE_SECONDS = 40 };

/* The hook should not return. Without one, a failure prints its message and exits. */
void harness_on_failure(void (*hook)(const char *message));

_Noreturn void harness_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Fails with errno's message if a system call returned less than 0, and else gives its result. */
int harness_must(int result, const char *what);

/* A monotonic clock, in seconds. */
double harness_now(void);

/* Whether a wait that began at `since` should give up. */
bool harness_overdue(double since);

/* One turn of a polling loop: a short pause, or a failure if the wait is overdue. */
void harness_keep_waiting(double since, const char *for_what);

int count_occurrences(const char *haystack, const char *needle);
