/* The statistics of one variant. */
#pragma once

#include "base/error.h"

enum { RECENT_RESULTS = 100 };

typedef enum { OUTCOME_LOST, OUTCOME_WON, OUTCOME_HELPED } Outcome;

/* "lost", "won" and "helped", as in JSON and the history. */
extern const char *const OUTCOME_NAMES[OUTCOME_HELPED + 1];

/* A game that has ended. */
typedef struct {
    int64_t id;
    Outcome outcome;
    int64_t seconds, score, moves;
    int day;          /* of a daily deal, else 0 */
    int64_t finished; /* in seconds since 1970 */
} Result;

typedef struct {
    int64_t played, won;
    int64_t helped; /* of the wins */
    int64_t streak, best_streak;
    int64_t best_time, best_score, fewest_moves; /* only if stats_has_bests */
    int64_t total_score;
    int64_t daily_best; /* the longest run of days */

    /* Sums for averages, with counts of their own, since version 1 of the file has no sums. */
    int64_t timed, total_time;
    int64_t timed_wins, win_time, win_moves; /* without help */
    struct {
        int64_t id;
        Outcome outcome;
    } recent[RECENT_RESULTS]; /* oldest first */
    int recent_count;
} Stats;

/* The records that a result broke. */
enum { BEST_TIME = 1 << 0, BEST_SCORE = 1 << 1, BEST_MOVES = 1 << 2, BEST_STREAK = 1 << 3 };

bool stats_has_counted(const Stats *stats, int64_t id);

/* Counts a result, unless it is already among the recent ones. Returns BEST_ bits. A win with help
 * sets no best, so it neither lengthens nor breaks a streak. */
unsigned stats_count(Stats *stats, const Result *result);

static inline bool stats_has_bests(const Stats *stats) {
    return stats->fewest_moves > 0;
}

/* The lines of the state file. */
bool stats_knows(Span key);
bool stats_set(Stats *stats, Span key, Span value, Error *error);
void stats_format(const Stats *stats, Text *out);

/* Raises any count that the others show to be too low. False if it had to. */
bool stats_reconcile(Stats *stats);
