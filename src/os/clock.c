#include "os/clock.h"

#include <time.h>

int64_t clock_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int clock_day_of(int64_t moment) {
    struct tm local = {0};
    tzset(); /* which localtime_r need not call */
    localtime_r(&(time_t){(time_t)moment}, &local);
    return (int)((moment + local.tm_gmtoff) / SECONDS_PER_DAY);
}

int clock_today(void) {
    return clock_day_of(time(NULL));
}
