#include "store/stats.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

enum { RESULTS_PER_LINE = 4 };

/* Low enough that no sum or percentage overflows. */
static const int64_t LARGEST = 1000000000000000;

const char *const OUTCOME_NAMES[] = {"lost", "won", "helped"};
static const char *const OUTCOME_LETTERS[] = {"L", "W", "H"};

static const struct {
    const char *key;
    size_t offset;
    bool is_signed;
} FIELDS[] = {
    {"played", offsetof(Stats, played), false},
    {"won", offsetof(Stats, won), false},
    {"won-with-help", offsetof(Stats, helped), false},
    {"streak", offsetof(Stats, streak), false},
    {"best-streak", offsetof(Stats, best_streak), false},
    {"best-time", offsetof(Stats, best_time), false},
    {"best-score", offsetof(Stats, best_score), true},
    {"fewest-moves", offsetof(Stats, fewest_moves), false},
    {"total-score", offsetof(Stats, total_score), true},
    {"daily-best", offsetof(Stats, daily_best), false},
    {"timed", offsetof(Stats, timed), false},
    {"total-time", offsetof(Stats, total_time), false},
    {"timed-wins", offsetof(Stats, timed_wins), false},
    {"win-time", offsetof(Stats, win_time), false},
    {"win-moves", offsetof(Stats, win_moves), false},
};

static void remember(Stats *stats, int64_t id, Outcome outcome) {
    if (stats->recent_count == RECENT_RESULTS)
        memmove(stats->recent, stats->recent + 1,
                (size_t)--stats->recent_count * sizeof stats->recent[0]);
    stats->recent[stats->recent_count].id = id;
    stats->recent[stats->recent_count++].outcome = outcome;
}

static bool raise_to(int64_t *value, int64_t least) {
    bool raised = *value < least;
    if (raised)
        *value = least;
    return raised;
}

static unsigned count_win(Stats *stats, const Result *result) {
    bool first = !stats_has_bests(stats);
    unsigned bests = raise_to(&stats->best_streak, ++stats->streak) ? BEST_STREAK : 0;
    if (first || result->seconds < stats->best_time) {
        stats->best_time = result->seconds;
        bests |= BEST_TIME;
    }
    if (first || result->score > stats->best_score) {
        stats->best_score = result->score;
        bests |= BEST_SCORE;
    }
    if (first || result->moves < stats->fewest_moves) {
        stats->fewest_moves = result->moves;
        bests |= BEST_MOVES;
    }
    stats->timed_wins++;
    stats->win_time += result->seconds;
    stats->win_moves += result->moves;
    return bests;
}

bool stats_has_counted(const Stats *stats, int64_t id) {
    for (int i = 0; i < stats->recent_count; i++)
        if (id && stats->recent[i].id == id)
            return true;
    return false;
}

unsigned stats_count(Stats *stats, const Result *result) {
    if (stats_has_counted(stats, result->id))
        return 0;
    remember(stats, result->id, result->outcome);
    stats->played++;
    stats->won += result->outcome != OUTCOME_LOST;
    stats->helped += result->outcome == OUTCOME_HELPED;
    stats->total_score += result->score;
    stats->timed++;
    stats->total_time += result->seconds;
    if (result->outcome == OUTCOME_LOST)
        stats->streak = 0;
    return result->outcome == OUTCOME_WON ? count_win(stats, result) : 0;
}

static int find_field(Span key) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (span_is(key, FIELDS[i].key))
            return i;
    return -1;
}

bool stats_knows(Span key) {
    return find_field(key) >= 0 || span_is(key, "results");
}

static bool read_result(Stats *stats, Span word) {
    int64_t id;
    for (Outcome outcome = OUTCOME_LOST; outcome <= OUTCOME_HELPED; outcome++) {
        Span digits = word;
        if (span_take_prefix(&digits, OUTCOME_LETTERS[outcome]) &&
            span_to_number(digits, 0, INT64_MAX, &id)) {
            remember(stats, id, outcome);
            return true;
        }
    }
    return false;
}

bool stats_set(Stats *stats, Span key, Span value, Error *error) {
    int field = find_field(key);
    if (field >= 0) {
        int64_t *number = (int64_t *)((char *)stats + FIELDS[field].offset);
        return span_to_number(value, FIELDS[field].is_signed ? -LARGEST : 0, LARGEST, number) ||
               error_set(error, "'%s' is no value for %s", excerpt_of(value).text,
                         FIELDS[field].key);
    }
    bool valid = true;
    for (Span word; span_next_word(&value, &word);)
        if (!read_result(stats, word))
            valid = error_set(error, "'%s' is not a result", excerpt_of(word).text);
    return valid;
}

void stats_format(const Stats *stats, Text *out) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        int64_t number = *(const int64_t *)((const char *)stats + FIELDS[i].offset);
        if (number)
            text_addf(out, "%s %" PRId64 "\n", FIELDS[i].key, number);
    }
    for (int i = 0; i < stats->recent_count; i++) {
        bool ends_line = (i + 1) % RESULTS_PER_LINE == 0 || i + 1 == stats->recent_count;
        text_addf(out, "%s %s%" PRId64 "%s", i % RESULTS_PER_LINE ? "" : "results",
                  OUTCOME_LETTERS[stats->recent[i].outcome], stats->recent[i].id,
                  ends_line ? "\n" : "");
    }
}

bool stats_reconcile(Stats *stats) {
    int recent_wins = 0;
    for (int i = 0; i < stats->recent_count; i++)
        recent_wins += stats->recent[i].outcome != OUTCOME_LOST;
    bool raised = raise_to(&stats->won, recent_wins);
    raised |= raise_to(&stats->won, stats->helped);
    raised |= raise_to(&stats->played, stats->won);
    raised |= raise_to(&stats->played, stats->recent_count);
    raised |= raise_to(&stats->best_streak, stats->streak);
    return !raised;
}
