#include "store/stats.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/play.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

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
    {"untimed-wins", offsetof(Stats, untimed_wins), false},
    {"unhelped", offsetof(Stats, unhelped), false},
    {"cards-left", offsetof(Stats, cards_left), false},
};

Result result_of(const Game *game) {
    const Record *record = &game->record;
    const Board *board = game_board(game);
    return (Result){
        .id = record->id,
        .outcome = !game_is_won(game) ? OUTCOME_LOST
                   : record->helped   ? OUTCOME_HELPED
                                      : OUTCOME_WON,
        .seconds = record->elapsed_ms / 1000,
        .score = board->score,
        .moves = board->moves,
        .day = record->day,
        .finished = time(NULL),
        .tallied = record->tally.known,
        .hints = record->tally.hints,
        .undos = record->tally.undos,
        .advised = record->tally.advised,
        .cards_left = play_cards_left(&record->variant, board),
        .begun = record->begun,
        .untimed = record->untimed,
    };
}

static int stars_for(GameTally tally) {
    return tally.known ? 1 + (tally.hints == 0 && !tally.advised) + (tally.undos == 0) : 1;
}

int result_stars(const Result *result) {
    GameTally tally = {result->tallied, result->advised, result->undos, .hints = result->hints};
    return result->outcome == OUTCOME_WON ? stars_for(tally) : 0;
}

int stars_in_reach(const Record *game) {
    return game->helped ? 0 : stars_for(game->tally);
}

static void remember(Stats *stats, RecentResult result) {
    if (stats->recent_count == RECENT_RESULTS)
        memmove(stats->recent, stats->recent + 1, (size_t)--stats->recent_count * sizeof result);
    stats->recent[stats->recent_count++] = result;
}

static RecentResult *find_loss(Stats *stats, int64_t id) {
    for (int i = 0; i < stats->recent_count; i++)
        if (id && stats->recent[i].id == id && stats->recent[i].outcome == OUTCOME_LOST)
            return &stats->recent[i];
    return NULL;
}

static bool raise_to(int64_t *value, int64_t least) {
    bool raised = *value < least;
    if (raised)
        *value = least;
    return raised;
}

/* Call before the win is added to `won`. */
static unsigned count_win(Stats *stats, const Result *result) {
    bool first = !stats_has_bests(stats);
    unsigned bests = raise_to(&stats->best_streak, ++stats->streak) ? BEST_STREAK : 0;
    if (!result->untimed && (!stats_has_best_time(stats) || result->seconds < stats->best_time)) {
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
    if (result->untimed) {
        stats->untimed_wins++;
    } else {
        stats->timed_wins++;
        stats->win_time += result->seconds;
        stats->win_moves += result->moves;
    }
    return bests;
}

bool stats_has_counted(const Stats *stats, const Result *result) {
    for (int i = 0; i < stats->recent_count; i++)
        if (result->id && stats->recent[i].id == result->id &&
            (result->outcome == OUTCOME_LOST || stats->recent[i].outcome != OUTCOME_LOST))
            return true;
    return false;
}

bool stats_withdraw_loss(Stats *stats, int64_t id) {
    RecentResult *loss = find_loss(stats, id), *end = stats->recent + stats->recent_count;
    if (!loss)
        return false;
    stats->played--;
    stats->total_score -= loss->score;
    stats->timed -= loss->seconds >= 0 && stats->timed > 0;
    stats->total_time -= loss->seconds >= 0 ? loss->seconds : 0;
    stats->unhelped -= stats->unhelped > 0;
    stats->cards_left -= loss->cards_left;
    /* The streak that it broke went on until the next loss. */
    RecentResult *next = loss + 1;
    while (next < end && next->outcome != OUTCOME_LOST)
        next++;
    int64_t *streak = next < end ? &next->broken_streak : &stats->streak;
    raise_to(&stats->best_streak, *streak += loss->broken_streak);
    memmove(loss, loss + 1, (size_t)(end - loss - 1) * sizeof *loss);
    stats->recent_count--;
    return true;
}

unsigned stats_count(Stats *stats, const Result *result) {
    if (stats_has_counted(stats, result))
        return 0;
    unsigned bests = result->outcome == OUTCOME_WON ? count_win(stats, result) : 0;
    remember(stats,
             (RecentResult){result->id, result->outcome, result->score, result->cards_left,
                            stats->streak, .seconds = result->untimed ? -1 : result->seconds});
    stats->played++;
    stats->won += result->outcome != OUTCOME_LOST;
    stats->total_score += result->score;
    if (!result->untimed) {
        stats->timed++;
        stats->total_time += result->seconds;
    }
    if (result->outcome == OUTCOME_HELPED) {
        stats->helped++;
    } else {
        stats->unhelped++;
        stats->cards_left += result->cards_left;
    }
    if (result->outcome == OUTCOME_LOST)
        stats->streak = 0;
    return bests;
}

bool stats_rate(Stats *stats, const Result *result) {
    for (RecentResult *game = stats->recent; game < stats->recent + stats->recent_count; game++) {
        if (game->id == result->id && game->outcome == result->outcome && !game->rating.known) {
            game->rating = result->rating;
            return true;
        }
    }
    return false;
}

static int find_field(Span key) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (span_is(key, FIELDS[i].key))
            return i;
    return -1;
}

bool stats_knows(Span key) {
    return find_field(key) >= 0 || span_is(key, "results") || span_is(key, "loss");
}

static bool read_result(Stats *stats, Span word) {
    int outcome = span_among((Span){word.start, 1}, OUTCOME_LETTERS, COUNT_OF(OUTCOME_LETTERS));
    int64_t id, accuracy = 0;
    Span digits = span_skip(word, 1), after;
    bool rated = span_split(digits, ':', &digits, &after);
    if (outcome < 0 || !span_to_number(digits, 0, INT64_MAX, &id) ||
        (rated && !span_to_number(after, 0, 100, &accuracy)))
        return false;
    remember(stats, (RecentResult){id, (Outcome)outcome, .rating = {rated, (int)accuracy}});
    return true;
}

static bool read_loss(Stats *stats, Span words) {
    int64_t numbers[5];
    Span word;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (!span_next_word(&words, &word) || !span_to_number(word, -LARGEST, LARGEST, &numbers[i]))
            return false;
    RecentResult *loss = find_loss(stats, numbers[0]);
    if (loss)
        *loss = (RecentResult){loss->id,   OUTCOME_LOST, numbers[1],  numbers[2],
                               numbers[3], numbers[4],   loss->rating};
    return true;
}

bool stats_set(Stats *stats, Span key, Span value, Error *error) {
    int field = find_field(key);
    if (field >= 0) {
        int64_t *number = (int64_t *)((char *)stats + FIELDS[field].offset);
        return span_to_number(value, FIELDS[field].is_signed ? -LARGEST : 0, LARGEST, number) ||
               error_set(error, _("'%s' is no value for %s"), excerpt_of(value).text,
                         FIELDS[field].key);
    }
    if (span_is(key, "loss"))
        return read_loss(stats, value) ||
               error_set(error, _("'%s' is not a result"), excerpt_of(value).text);
    bool valid = true;
    for (Span word; span_next_word(&value, &word);)
        if (!read_result(stats, word))
            valid = error_set(error, _("'%s' is not a result"), excerpt_of(word).text);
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
        const RecentResult *game = &stats->recent[i];
        text_addf(out, "%s %s%" PRId64, i % RESULTS_PER_LINE ? "" : "results",
                  OUTCOME_LETTERS[game->outcome], game->id);
        if (game->rating.known)
            text_addf(out, ":%d", game->rating.accuracy);
        text_add(out, ends_line ? "\n" : "");
    }
    for (const RecentResult *loss = stats->recent; loss < stats->recent + stats->recent_count;
         loss++)
        if (loss->outcome == OUTCOME_LOST && loss->cards_left > 0)
            text_addf(out, "loss %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
                      loss->id, loss->score, loss->cards_left, loss->broken_streak, loss->seconds);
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
