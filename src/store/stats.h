/* The statistics of one variant. */
#pragma once

#include "base/error.h"
#include "engine/game.h"

enum { RECENT_RESULTS = 100, MAX_STARS = 3 };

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
    bool tallied;     /* the hints and undos are known */
    int hints, undos;
    bool advised; /* in some other way than by hints */
    Rating rating;

    /* The history does not keep these. */
    int cards_left;
    int begun;    /* as in Record */
    bool untimed; /* likewise */
} Result;

/* What the game would count as if it ended now. */
Result result_of(const Game *game);

/* One for a win without the solver's help, and with that one for no advice and one for no undos. */
int result_stars(const Result *result);

/* The stars that a win would have. */
int stars_in_reach(const Record *game);

/* One of the latest games. A loss keeps what it did to the sums, so that it can be withdrawn. */
typedef struct {
    int64_t id;
    Outcome outcome;
    int64_t score, cards_left, broken_streak;
    int64_t seconds; /* -1 if it was not timed */
    Rating rating;
} RecentResult;

typedef struct {
    int64_t played, won;
    int64_t helped; /* of the wins */
    int64_t streak, best_streak;
    int64_t best_score, fewest_moves; /* only if stats_has_bests */
    int64_t best_time;                /* only if stats_has_best_time */
    int64_t untimed_wins;
    int64_t total_score;
    int64_t daily_best; /* the longest run of days */

    /* Sums for averages, with counts of their own, since earlier releases lack some of them. */
    int64_t timed, total_time;
    int64_t timed_wins, win_time, win_moves; /* without help */
    int64_t unhelped, cards_left;            /* games without help, and the cards that they left */
    RecentResult recent[RECENT_RESULTS];     /* oldest first */
    int recent_count;
} Stats;

/* The records that a result broke. */
enum { BEST_TIME = 1 << 0, BEST_SCORE = 1 << 1, BEST_MOVES = 1 << 2, BEST_STREAK = 1 << 3 };

/* Whether the game is among the recent ones. A win is not, if the game was only given up. */
bool stats_has_counted(const Stats *stats, const Result *result);

/* Takes a recent loss out, as if it had never been counted: the game was given up in one window,
 * and has been won in another. False if there is no such loss. */
bool stats_withdraw_loss(Stats *stats, int64_t id);

/* Counts a result, unless it is already among the recent ones. Returns BEST_ bits. A win with help
 * sets no best, so it neither lengthens nor breaks a streak. */
unsigned stats_count(Stats *stats, const Result *result);

/* Gives a recent result its rating. False if it is not there, or has one. */
bool stats_rate(Stats *stats, const Result *result);

/* Those without help. */
static inline int64_t stats_own_wins(const Stats *stats) {
    return stats->won - stats->helped;
}

static inline bool stats_has_bests(const Stats *stats) {
    return stats->fewest_moves > 0;
}

static inline bool stats_has_best_time(const Stats *stats) {
    return stats_has_bests(stats) && stats_own_wins(stats) > stats->untimed_wins;
}

/* Rounded; 0 if there is nothing to count. */
static inline int64_t stats_average(int64_t sum, int64_t count) {
    return count ? (sum + count / 2) / count : 0;
}

/* The lines of the state file. */
bool stats_knows(Span key);
bool stats_set(Stats *stats, Span key, Span value, Error *error);
void stats_format(const Stats *stats, Text *out);

/* Raises any count that the others show to be too low. False if it had to. */
bool stats_reconcile(Stats *stats);
