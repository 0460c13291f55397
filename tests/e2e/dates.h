/* Runs the program at a chosen time, so that no test depends on the day or the hour of its run. */
#pragma once

#include "harness/bad_disk.h"
#include "os/clock.h"

#include <stdio.h>

enum { CHRISTMAS = 20812 }; /* 2026-12-25 */

typedef struct {
    char text[160];
} Words;

/* Goes before the arguments of a program that runs at that local time, `east` hours from UTC. */
static inline Words at(int east, int day, int hour, int minute) {
    Words words;
    if (!home_has("bad_disk.so"))
        bad_disk_install();
    snprintf(words.text, sizeof words.text, BAD_DISK "TZ=ZONE%d TIME_IS=%d", -east,
             day * SECONDS_PER_DAY + (hour - east) * SECONDS_PER_HOUR + minute * 60);
    return words;
}

static inline Words christmas_afternoon(void) {
    return at(0, CHRISTMAS, 15, 0);
}
