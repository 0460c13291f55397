#include "os/clock.h"

#include <time.h>

int64_t clock_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t clock_local_seconds(int64_t moment) {
    struct tm local = {0};
    tzset(); /* which localtime_r need not call */
    localtime_r(&(time_t){(time_t)moment}, &local);
    return moment + local.tm_gmtoff;
}

int clock_day_of(int64_t moment) {
    return (int)(clock_local_seconds(moment) / SECONDS_PER_DAY);
}

int clock_today(void) {
    return clock_day_of(time(NULL));
}

int clock_ms_to_next_hour(void) {
    return (int)(SECONDS_PER_HOUR - clock_local_seconds(time(NULL)) % SECONDS_PER_HOUR) * 1000;
}
