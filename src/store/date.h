/* Days, counted from 1970-01-01, as people write them. */
#pragma once

#include "base/span.h"
#include "base/text.h"
#include "os/clock.h"

typedef struct {
    int year, month, day; /* months and days from 1 */
    int weekday;          /* 0 is Monday */
} Date;

Date date_of_day(int day);

/* Months and days out of range carry over: month 13 is the next January. */
int date_to_day(int year, int month, int day);

/* The latest date that has begun anywhere at a moment, which is in seconds since 1970. */
static inline int date_newest_day(int64_t moment) {
    enum { FIRST_ZONE_HOURS = 14 };
    return (int)((moment + FIRST_ZONE_HOURS * SECONDS_PER_HOUR) / SECONDS_PER_DAY);
}

/* Reads YYYY-MM-DD. False for a date that does not exist. */
bool date_parse(Span text, int *day);

/* "2026-12-25" */
Phrase date_text(int day);

/* A moment, in seconds since 1970: "2026-12-25 15:04" in local time, or "2026-12-25T14:04:09Z". */
Phrase date_local_text(int64_t moment);
Phrase date_utc_text(int64_t moment);
