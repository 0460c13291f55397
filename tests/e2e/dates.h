/* Runs the program at a chosen time, for tests whose outcome depends on the day or the hour. */
#pragma once

#include "harness/bad_disk.h"
#include "harness/pipes.h"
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

/* The solver's moves, one a line. Valid until the next call. */
static inline const char *solution_of(Words when, const char *deal) {
    static Text moves;
    text_clear(&moves);
    Span rest = span_of(pipes_output("", "%s --solve %s", when.text, deal)), word;
    for (span_next_word(&rest, &word); span_next_word(&rest, &word);)
        text_linef(&moves, "%.*s", (int)word.length, word.start);
    return moves.bytes;
}
