/* The time. */
#pragma once

#include <stdint.h>

/* Milliseconds on a clock that never jumps. */
int64_t clock_now_ms(void);

/* Days since 1970-01-01, in UTC. */
int clock_today(void);
