#include "os/clock.h"

#include <time.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

int64_t clock_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int clock_today(void) {
    return (int)(time(NULL) / SECONDS_PER_DAY);
}
