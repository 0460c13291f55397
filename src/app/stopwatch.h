/* Counts time at the table. Times are milliseconds on any steady clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { IDLE_LIMIT_MS = 5 * 60 * 1000 };

typedef struct {
    bool running;
    int64_t counted_until;
    int64_t last_input;
} Stopwatch;

/* The time spent since the last call, of which none counts after the idle limit. */
int64_t stopwatch_lap(Stopwatch *watch, int64_t now);

/* Whether time is being counted at `now`. */
bool stopwatch_is_counting(const Stopwatch *watch, int64_t now);
