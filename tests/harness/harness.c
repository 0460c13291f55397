#include "harness/harness.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void (*failure_hook)(const char *message);

void harness_on_failure(void (*hook)(const char *message)) {
    failure_hook = hook;
}

void harness_fail(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (failure_hook)
        failure_hook(message);
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

int harness_must(int result, const char *what) {
    if (result < 0)
        harness_fail("%s: %s", what, strerror(errno));
    return result;
}

double harness_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool harness_overdue(double since) {
    return harness_now() - since > PATIENCE_SECONDS;
}

void harness_keep_waiting(double since, const char *for_what) {
    if (harness_overdue(since))
        harness_fail("gave up waiting for %s", for_what);
    poll(NULL, 0, 1);
}

int count_occurrences(const char *haystack, const char *needle) {
    int count = 0;
    for (; (haystack = strstr(haystack, needle)); haystack += strlen(needle))
        count++;
    return count;
}
