#include "store/changes.h"

#include "base/memory.h"
#include "store/history_line.h"

#include <stdlib.h>

static void add_ended(Changes *changes, const EndedGame *ended) {
    changes->ended = memory_resize(changes->ended, (size_t)changes->ended_count + 1, sizeof *ended);
    changes->ended[changes->ended_count++] = *ended;
    changes->has_moves = true;
}

void changes_add_ended(Changes *changes, const Record *game, const Result *result) {
    EndedGame ended = {.variant = game->variant, .result = *result};
    history_line_format(game, result, &ended.history_line);
    add_ended(changes, &ended);
}

static void lay_over(State *state, const State *chosen) {
    settings_overlay(&state->settings, &chosen->settings);
    for (int i = 0; i < chosen->section_count; i++) {
        const Section *from = &chosen->sections[i];
        Section *to = state_section(state, &from->variant);
        if (from->resume_daily != CHOICE_NONE)
            to->resume_daily = from->resume_daily;
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            Record *game = &to->games[slot];
            if (!record_exists(&from->games[slot]))
                continue;
            /* A copy that stood idle must not turn the clock back. */
            int64_t least_ms = game->id == from->games[slot].id ? game->elapsed_ms : 0;
            record_copy(game, &from->games[slot]);
            if (game->elapsed_ms < least_ms)
                game->elapsed_ms = least_ms;
        }
    }
}

static void mark_day(Section *section, const Result *result) {
    int finished = (int)(result->finished / SECONDS_PER_DAY);
    if (result->day == 0 || result->day > finished)
        return;
    calendar_mark(&section->calendar, result->day,
                  result->outcome == OUTCOME_LOST     ? DAY_LOST
                  : result->outcome == OUTCOME_HELPED ? DAY_HELPED
                  : result->day < finished            ? DAY_WON_LATE
                                                      : DAY_WON);
    int run = calendar_run(&section->calendar, finished);
    if (section->stats.daily_best < run)
        section->stats.daily_best = run;
}

static void count(State *state, const EndedGame *ended) {
    Section *section = state_section(state, &ended->variant);
    if (stats_has_counted(&section->stats, ended->result.id))
        return;
    stats_count(&section->stats, &ended->result);
    mark_day(section, &ended->result);
    text_add_span(&state->unfiled, text_span(&ended->history_line));
}

void changes_apply(const Changes *changes, State *state) {
    for (int i = 0; changes->clears_stats && i < state->section_count; i++) {
        state->sections[i].stats = (Stats){0};
        calendar_free(&state->sections[i].calendar);
    }
    if (changes->clears_history)
        text_clear(&state->unfiled);
    lay_over(state, &changes->chosen);
    for (int i = 0; i < changes->ended_count; i++)
        count(state, &changes->ended[i]);
}

void changes_append(Changes *changes, Changes *later) {
    lay_over(&changes->chosen, &later->chosen);
    for (int i = 0; i < later->ended_count; i++)
        add_ended(changes, &later->ended[i]);
    later->ended_count = 0;
    changes->clears_stats |= later->clears_stats;
    changes->clears_history |= later->clears_history;
    changes->has_moves |= later->has_moves;
    changes_free(later);
}

/* A game that goes on in another copy has not ended, whatever this one did with it. */
static void withdraw_result(Changes *changes, const Record *game) {
    int kept = 0;
    for (int i = 0; i < changes->ended_count; i++) {
        if (changes->ended[i].result.id == game->id && record_is_open(game))
            text_free(&changes->ended[i].history_line);
        else
            changes->ended[kept++] = changes->ended[i];
    }
    changes->ended_count = kept;
}

void changes_yield(Changes *changes, const State *moved_on) {
    for (int i = 0; i < moved_on->section_count; i++) {
        const Section *theirs = &moved_on->sections[i];
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (record_exists(&theirs->games[slot])) {
                record_free(&state_section(&changes->chosen, &theirs->variant)->games[slot]);
                withdraw_result(changes, &theirs->games[slot]);
            }
        }
    }
}

void changes_free(Changes *changes) {
    state_free(&changes->chosen);
    for (int i = 0; i < changes->ended_count; i++)
        text_free(&changes->ended[i].history_line);
    free(changes->ended);
    *changes = (Changes){0};
}
