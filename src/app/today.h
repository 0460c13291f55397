/* The day's three deals, which are the same for everyone, and the streak. A day is a date on the
 * player's own calendar, counted from 1970-01-01. */
#pragma once

#include "app/daily.h"

enum { DEALS_A_DAY = 3 };

/* Start one with daily_game. */
typedef struct {
    Variant variant;
    const char *status; /* as daily_status */
    bool won, in_progress;
    int stars;
    int64_t seconds; /* of the win while that game is still kept, else -1 */
} DayDeal;

/* How that day went in any variant, be it one of the three or not. */
DayDeal today_deal(const Store *store, const Variant *variant, int day);

typedef struct {
    DayDeal deals[DEALS_A_DAY]; /* Klondike, a quick game and a long one */
    int won, stars;             /* of the three */
    bool in_streak;             /* some game's daily deal was won on this day */
} Day;

/* Any day from 1 on. */
Day today_of(const Store *store, int day);

typedef struct {
    int days, best;
} Streak;

/* Days in a row, up to today or yesterday, on which any game's daily deal was won. */
Streak today_streak(const Store *store, int today);

/* Adds lines that tell of a day's three deals, and of the streak up to today. */
void today_text(const Store *store, int day, int today, Text *out);

/* The same as a JSON object, with "date", "streak" and "deals". */
void today_json(const Store *store, int day, int today, const char *name, Text *out);

/* Adds three lines to pass on, with no line end after the last. */
void today_share(const Store *store, int day, int today, bool ascii, Text *out);
