/* Days, counted from 1970-01-01, as people write them. */
#pragma once

#include "base/span.h"
#include "os/clock.h"

typedef struct {
    int year, month, day; /* months and days from 1 */
    int weekday;          /* 0 is Monday */
} Date;

typedef struct {
    char text[40];
} DateText;

Date date_of_day(int day);

/* Months and days out of range carry over: month 13 is the next January. */
int date_to_day(int year, int month, int day);

/* Reads YYYY-MM-DD. False for a date that does not exist. */
bool date_parse(Span text, int *day);

/* "2026-12-25" */
DateText date_text(int day);

/* A moment, in seconds since 1970: "2026-12-25 15:04" in local time, or "2026-12-25T14:04:09Z". */
DateText date_local_text(int64_t moment);
DateText date_utc_text(int64_t moment);
