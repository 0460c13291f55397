#include "store/patch.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "store/history_line.h"

#include <stdlib.h>

/* A daily deal that was begun on its day may be finished this long after midnight. */
enum { GRACE_SECONDS = 3 * SECONDS_PER_HOUR };

static void add_ended(Patch *patch, const EndedGame *ended) {
    patch->ended = memory_resize(patch->ended, (size_t)patch->ended_count + 1, sizeof *ended);
    patch->ended[patch->ended_count++] = *ended;
}

void patch_add_ended(Patch *patch, const Record *game, const Result *result) {
    EndedGame ended = {.variant = game->variant, .result = *result};
    if (result->rating.known)
        history_line_rate(&game->variant, result, &ended.history_line);
    else
        history_line_format(game, result, &ended.history_line);
    patch->stake = result->rating.known ? STAKE_CHOICE : STAKE_MOVES;
    add_ended(patch, &ended);
}

/* A copy that stood idle must not turn back the clock or the tally of the same game. */
static void replace_game(Record *game, const Record *ours) {
    Record before = *game;
    *game = (Record){0};
    record_copy(game, ours);
    if (before.id == game->id) {
        tally_merge(&game->tally, &before.tally);
        if (game->elapsed_ms < before.elapsed_ms)
            game->elapsed_ms = before.elapsed_ms;
    }
    record_free(&before);
}

static void lay_over(State *state, const State *chosen) {
    settings_overlay(&state->settings, &chosen->settings);
    for (int i = chosen->recent_count; i-- > 0;)
        state_note_recent(state, chosen->recent[i]);
    if (chosen->reminded)
        state->reminded = chosen->reminded;
    for (int i = 0; i < chosen->section_count; i++) {
        const Section *from = &chosen->sections[i];
        Section *to = state_section(state, &from->variant);
        if (from->resume_daily != TOGGLE_UNSET)
            to->resume_daily = from->resume_daily;
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            if (record_exists(&from->games[slot]))
                replace_game(&to->games[slot], &from->games[slot]);
    }
}

static DayResult day_result_of(const Result *result) {
    if (result->outcome != OUTCOME_WON)
        return result->outcome == OUTCOME_LOST ? DAY_LOST : DAY_HELPED;
    if (result->begun > result->day)
        return DAY_WON_LATE;
    int grace = result->begun ? GRACE_SECONDS : 0;
    return clock_day_of(result->finished - grace) > result->day ? DAY_WON_LATE : DAY_WON;
}

static void mark_day(Section *section, const Result *result) {
    /* The clock may have stepped back, and tomorrow is already today somewhere. A deal from further
     * ahead was loaded from a file. */
    int latest = max_int(result->begun, date_newest_day(result->finished));
    if (result->day == 0 || result->day > latest)
        return;
    calendar_mark(&section->calendar,
                  (DayMark){result->day, day_result_of(result), result_stars(result)});
    int run = calendar_best_run(&section->calendar, latest);
    if (section->stats.daily_best < run)
        section->stats.daily_best = run;
}

static void count(State *state, const EndedGame *ended) {
    Section *section = state_section(state, &ended->variant);
    bool rates = ended->result.rating.known;
    if (rates && stats_rate(&section->stats, &ended->result))
        text_add_span(&state->unfiled, text_span(&ended->history_line));
    if (rates || stats_has_counted(&section->stats, &ended->result))
        return;
    if (stats_withdraw_loss(&section->stats, ended->result.id))
        history_line_overturn(text_span(&ended->history_line), &state->unfiled);
    else
        text_add_span(&state->unfiled, text_span(&ended->history_line));
    stats_count(&section->stats, &ended->result);
    mark_day(section, &ended->result);
}

static void clear_stats(State *state) {
    for (int i = 0; i < state->section_count; i++) {
        state->sections[i].stats = (Stats){0};
        calendar_free(&state->sections[i].calendar);
    }
    /* A player's own game has no calendar. */
    Text kept = {0};
    for (Span rest = text_span(&state->absent_games), line, key;
         span_split(rest, '\n', &line, &rest);)
        if (!span_next_word((Span[]){line}, &key) || !stats_knows(key))
            text_linef(&kept, "%.*s", (int)line.length, line.start);
    text_free(&state->absent_games);
    state->absent_games = kept;
}

void patch_apply(const Patch *patch, State *state) {
    if (patch->clears_stats)
        clear_stats(state);
    if (patch->clears_history)
        text_clear(&state->unfiled);
    lay_over(state, &patch->chosen);
    for (int i = 0; i < patch->ended_count; i++)
        count(state, &patch->ended[i]);
}

void patch_append(Patch *patch, Patch *later) {
    lay_over(&patch->chosen, &later->chosen);
    for (int i = 0; i < later->ended_count; i++)
        add_ended(patch, &later->ended[i]);
    later->ended_count = 0;
    patch->clears_stats |= later->clears_stats;
    patch->clears_history |= later->clears_history;
    patch->stake = patch->stake > later->stake ? patch->stake : later->stake;
    patch_free(later);
}

/* What this copy gave up in that slot was never its to give up. A win stands, unless the same game
 * goes on in the other copy. */
static bool is_void(const EndedGame *ended, const Record *theirs) {
    const Result *result = &ended->result;
    if (result->outcome != OUTCOME_LOST)
        return result->id == theirs->id && record_is_open(theirs);
    return variant_equal(&ended->variant, &theirs->variant) && !result->day == !theirs->day;
}

static void withdraw_results(Patch *patch, const Record *theirs) {
    int kept = 0;
    for (int i = 0; i < patch->ended_count; i++) {
        if (is_void(&patch->ended[i], theirs))
            text_free(&patch->ended[i].history_line);
        else
            patch->ended[kept++] = patch->ended[i];
    }
    patch->ended_count = kept;
}

void patch_yield(Patch *patch, const State *moved_on) {
    for (int i = 0; i < moved_on->section_count; i++) {
        const Section *theirs = &moved_on->sections[i];
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
            if (record_exists(&theirs->games[slot])) {
                record_free(&state_section(&patch->chosen, &theirs->variant)->games[slot]);
                withdraw_results(patch, &theirs->games[slot]);
            }
        }
    }
}

void patch_free(Patch *patch) {
    state_free(&patch->chosen);
    for (int i = 0; i < patch->ended_count; i++)
        text_free(&patch->ended[i].history_line);
    free(patch->ended);
    *patch = (Patch){0};
}
