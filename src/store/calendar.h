/* How the daily deals of one variant went. Days are counted from 1970-01-01. */
#pragma once

#include "base/error.h"
#include "store/date.h"

/* From worst to best. A day keeps its best. */
typedef enum { DAY_UNPLAYED, DAY_LOST, DAY_HELPED, DAY_WON_LATE, DAY_WON } DayResult;

typedef struct {
    int day;
    DayResult result;
    int stars; /* the most that a win earned, on its day or later */
} DayMark;

/* A zeroed calendar is empty. */
typedef struct {
    DayMark *marks; /* in order of day */
    int count;
} Calendar;

DayResult calendar_result(const Calendar *calendar, int day);
int calendar_stars(const Calendar *calendar, int day);

/* A win has at least one star. */
void calendar_mark(Calendar *calendar, DayMark mark);
void calendar_merge(Calendar *calendar, const Calendar *other);

/* How many days in a row, up to today or yesterday, were won on their day. Later days have no say,
 * so a win under a wrong clock does no harm. */
int calendar_run(const Calendar *calendar, int today);

/* The longest such run so far. */
int calendar_best_run(const Calendar *calendar, int today);

/* The "days" lines of the state file, and the "stars" lines that follow them. */
bool calendar_read(Calendar *calendar, Span words, Error *error);
bool calendar_read_stars(Calendar *calendar, Span words, Error *error);
void calendar_format(const Calendar *calendar, Text *out);

void calendar_free(Calendar *calendar);
