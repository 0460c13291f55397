/* The time. */
#pragma once

#include <stdint.h>

enum { SECONDS_PER_HOUR = 60 * 60, SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR };

/* Milliseconds on a clock that never jumps. */
int64_t clock_now_ms(void);

/* A moment, in seconds since 1970, as the clocks of the player's time zone show it. */
int64_t clock_local_seconds(int64_t moment);

/* A date in that zone, in days since 1970-01-01. */
int clock_day_of(int64_t moment);
int clock_today(void);

/* The day turns at a full hour, whatever summer time does to its length. */
int clock_ms_to_next_hour(void);
