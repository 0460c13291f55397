#include "store/store.h"

#include "base/language.h"
#include "base/memory.h"
#include "os/clock.h"
#include "os/events.h"
#include "os/worker.h"
#include "store/state_file.h"

#include <stdlib.h>

enum {
    LOCK_PATIENCE_MS = 3000,
    LOCK_RETRY_PATIENCE_MS = 50,
    RETRY_MS = 1000,
    BEHIND_MS = 300, /* longer than a healthy disk takes, so that the mark does not flicker */
};

/* One job, run again and again. From `file` down it belongs to the thread while `busy`. */
struct Saver {
    Job job;
    Worker *worker;
    bool busy, has_moves;

    StateFile file;
    Patch patch;
    int lock_patience_ms;
    SaveResult result;
    Error error;
};

Settings store_settings(const Store *store) {
    return store->current.settings;
}

const Record *store_game_in(const Store *store, const Variant *variant, SaveSlot slot) {
    return &state_find(&store->current, variant)->games[slot];
}

const Record *store_game(const Store *store, const Variant *variant) {
    const Section *section = state_find(&store->current, variant);
    const Record *usual = &section->games[SLOT_USUAL], *daily = &section->games[SLOT_DAILY];
    bool daily_was_last = section->resume_daily == TOGGLE_ON && record_exists(daily);
    return daily_was_last && (record_is_open(daily) || !record_is_open(usual)) ? daily : usual;
}

const Variant *store_recent_game(const Store *store, int index) {
    return index < store->current.recent_count ? &store->current.recent[index] : NULL;
}

const Variant *store_own_game(const Store *store) {
    const Variant *recent;
    for (int i = 0; (recent = store_recent_game(store, i)); i++)
        if (record_exists(store_game_in(store, recent, SLOT_USUAL)))
            break;
    return recent;
}

bool store_next_section(const Store *store, const Section **section) {
    const State *state = &store->current;
    *section = *section ? *section + 1 : state->sections;
    return *section && *section < state->sections + state->section_count;
}

Variant store_last_variant(const Store *store, const Rules *rules) {
    const State *state = &store->current;
    for (int i = 0; i < state->recent_count; i++)
        if (state->recent[i].rules == rules)
            return state->recent[i];
    /* Earlier releases remember only the latest of all games. */
    return state->settings.variant.rules == rules ? state->settings.variant : (Variant){0};
}

bool store_is_untouched(const Store *store) {
    for (const Section *section = NULL; store_next_section(store, &section);)
        if (section->stats.played || section->games[SLOT_USUAL].started ||
            section->games[SLOT_DAILY].started)
            return false;
    return true;
}

Stats store_stats(const Store *store, const Variant *variant) {
    return state_find(&store->current, variant)->stats;
}

const Calendar *store_calendar(const Store *store, const Variant *variant) {
    return &state_find(&store->current, variant)->calendar;
}

bool store_read_history(const Store *store, History *history, Error *error) {
    Path path = store->saver ? state_file_history_path(store->saver->file.path.text) : (Path){""};
    return history_read(history, path.text, text_span(&store->current.unfiled), error);
}

static const HistoryEntry *find_entry(const History *history, Span typed, Error *error) {
    int64_t index = 0;
    const HistoryEntry *entry = NULL;
    if (history->last_index == 0)
        error_set(error, _("there is no game '%s' in the history"), excerpt_of(typed).text);
    else if (!span_to_number(span_trim(typed), 1, history->last_index, &index))
        error_set(error, _("the history has the games 1 to %d, and no '%s'"), history->last_index,
                  excerpt_of(typed).text);
    else if (!(entry = history_find(history, (int)index)))
        error_set(error, _("game %d is damaged, or from a newer version"), (int)index);
    return entry;
}

bool store_read_past_game(const Store *store, Span index, Record *game, Error *error) {
    History history;
    const HistoryEntry *entry;
    bool read = store_read_history(store, &history, error) &&
                (entry = find_entry(&history, index, error)) &&
                history_game(&history, entry, game, error);
    history_free(&history);
    return read;
}

static void note(Store *store, Patch *patch) {
    patch_apply(patch, &store->current);
    store->due = store->saver != NULL;
    if (store->due)
        patch_append(&store->patch, patch);
    else
        patch_free(patch);
}

void store_choose(Store *store, const Settings *choices) {
    note(store, &(Patch){.chosen.settings = *choices, .stake = STAKE_CHOICE});
}

void store_choose_slot(Store *store, const Variant *variant, SaveSlot slot) {
    Patch patch = {.chosen.settings.variant = *variant, .stake = STAKE_CHOICE};
    state_section(&patch.chosen, variant)->resume_daily =
        slot == SLOT_DAILY ? TOGGLE_ON : TOGGLE_OFF;
    const Variant *before = &store->current.settings.variant;
    if (before->rules && store->current.recent_count == 0) /* saved by an earlier release */
        state_note_recent(&patch.chosen, *before);
    /* The day chose a daily deal's options, so the player's own stay. */
    Variant own = store_last_variant(store, variant->rules);
    state_note_recent(&patch.chosen, slot == SLOT_DAILY && own.rules ? own : *variant);
    if (slot == SLOT_DAILY && store_own_game(store))
        state_note_recent(&patch.chosen, *store_own_game(store));
    note(store, &patch);
}

static Stake stake_of(const Record *game, const Record *before) {
    if (!record_same_progress(game, before))
        return game->started ? STAKE_MOVES : STAKE_CHOICE;
    bool differs =
        game->tally.hints != before->tally.hints || game->rating.known != before->rating.known ||
        game->tally.advised != before->tally.advised || game->tally.undos != before->tally.undos ||
        game->elapsed_ms - before->elapsed_ms >= 1000;
    return differs ? STAKE_CHOICE : STAKE_NOTHING;
}

void store_put_game(Store *store, const Record *game) {
    Patch patch = {.stake = stake_of(game, store_game_in(store, &game->variant, slot_of(game)))};
    record_copy(&state_section(&patch.chosen, &game->variant)->games[slot_of(game)], game);
    note(store, &patch);
}

unsigned store_count(Store *store, const Record *game, const Result *result) {
    Stats before = store_stats(store, &game->variant);
    Patch patch = {0};
    patch_add_ended(&patch, game, result);
    note(store, &patch);
    return stats_count(&before, result);
}

void store_note_reminded(Store *store, int day) {
    note(store, &(Patch){.chosen.reminded = day, .stake = STAKE_CHOICE});
}

void store_clear(Store *store, bool stats, bool history) {
    note(store, &(Patch){.clears_stats = stats, .clears_history = history, .stake = STAKE_CHOICE});
}

void store_tell_unsaved_moves(Store *store) {
    /* TRANSLATORS: here and in the next two, a file's path and then the cause. */
    text_linef(&store->notices, _("The latest moves are not saved in %s: %s."), store->path.text,
               store->failing ? store->cause.message : _("the disk does not answer"));
}

/* Takes in what the file has shown. */
static void rebuild(Store *store) {
    StateFile *file = &store->saver->file;
    store->overtaken |=
        record_exists(&state_find(&file->moved_on, &store->watched)->games[store->watched_slot]);
    patch_yield(&store->patch, &file->moved_on);
    state_free(&file->moved_on);
    state_free(&store->current);
    state_copy(&store->current, &file->seen);
    patch_apply(&store->patch, &store->current);
    text_add_span(&store->notices, text_span(&file->notices));
    text_clear(&file->notices);
}

static bool read_file(Store *store, Error *error) {
    bool read = state_file_read(&store->saver->file, error);
    store->unread &= !read;
    store->due |= store->saver->file.damaged && !store->failing;
    rebuild(store);
    return read;
}

void store_refresh(Store *store) {
    Error error; /* the next save will meet it too, and tell */
    if (store->saver && !store->saver->busy)
        read_file(store, &error);
}

static void run_save(Job *job) {
    Saver *saver = (Saver *)job;
    saver->result =
        state_file_save(&saver->file, &saver->patch, saver->lock_patience_ms, &saver->error);
}

static void keep_job(Job *job) {
    (void)job;
}

static void end_save(Store *store) {
    Saver *saver = store->saver;
    bool failed = saver->result != SAVE_DONE;
    if (failed && !store->failing)
        text_linef(&store->notices, _("Changes cannot be saved to %s: %s."), store->path.text,
                   saver->error.message);
    store->failing = failed;
    store->unread &= failed;
    store->cause = saver->error;
    store->timing = false;
    saver->busy = false;
    patch_append(&saver->patch, &store->patch);
    patch_append(&store->patch, &saver->patch);
    rebuild(store);
}

static void start_save(Store *store, int64_t now) {
    Saver *saver = store->saver;
    patch_append(&saver->patch, &store->patch);
    saver->has_moves = saver->patch.stake == STAKE_MOVES;
    saver->lock_patience_ms = store->failing ? LOCK_RETRY_PATIENCE_MS : LOCK_PATIENCE_MS;
    saver->busy = true;
    store->due = false;
    store->retry_at = now + RETRY_MS;
    if (!saver->worker)
        saver->worker = worker_start(events_wake);
    if (saver->worker) {
        worker_submit(saver->worker, &saver->job);
    } else { /* waiting is better than not saving */
        run_save(&saver->job);
        end_save(store);
    }
}

static bool is_busy(const Store *store) {
    return store->saver && store->saver->busy;
}

/* False if a save is still under way after that long. */
static bool await_save(Store *store, int64_t patience_ms) {
    if (is_busy(store) && worker_collect(store->saver->worker, (int)patience_ms))
        end_save(store);
    return !is_busy(store);
}

bool store_is_unsaved(const Store *store) {
    return store->due || store->failing || is_busy(store);
}

bool store_has_unsaved_moves(const Store *store) {
    return store->patch.stake == STAKE_MOVES || (is_busy(store) && store->saver->has_moves);
}

void store_sync(Store *store, int64_t now) {
    if (await_save(store, 0) && (store->due || (store->failing && now >= store->retry_at)))
        start_save(store, now);
    if (!store->timing)
        store->behind_at = now + BEHIND_MS;
    store->timing = store_is_unsaved(store);
    store->behind = store->timing && (store->behind || store->failing || now >= store->behind_at);
}

int store_timeout(const Store *store, int64_t now) {
    if (!store_is_unsaved(store) || (is_busy(store) && store->behind))
        return -1;
    int64_t next = is_busy(store) ? store->behind_at : store->due ? now : store->retry_at;
    return next > now ? (int)(next - now) : 0;
}

bool store_save(Store *store, int patience_ms) {
    int64_t deadline = clock_now_ms() + patience_ms;
    if (await_save(store, patience_ms) && store_is_unsaved(store)) {
        start_save(store, clock_now_ms());
        await_save(store, deadline - clock_now_ms());
    }
    return !store_is_unsaved(store);
}

bool store_finish(Store *store, int patience_ms) {
    int64_t deadline = clock_now_ms() + patience_ms;
    while (!store_save(store, (int)(deadline - clock_now_ms()))) {
        bool hopeful = is_busy(store) ||
                       (store->saver->result == SAVE_LOCKED_OUT && store_has_unsaved_moves(store));
        if (!hopeful)
            break;
        if (clock_now_ms() >= deadline)
            return false;
    }
    return true;
}

void store_open(Store *store, const char *path) {
    *store = (Store){phrase_printable(span_of(path)), .unread = *path};
    if (!*path)
        return;
    store->saver = memory_zeroed(1, sizeof *store->saver);
    store->saver->job.run = run_save;
    store->saver->job.destroy = keep_job;
    store->saver->file.path = path_of("%s", path);
    Error error;
    if (!read_file(store, &error))
        text_linef(&store->notices, _("Cannot read %s: %s."), store->path.text, error.message);
}

void store_close(Store *store) {
    if (store->saver && await_save(store, 0)) {
        if (store->saver->worker)
            worker_stop(store->saver->worker);
        state_file_close(&store->saver->file);
        free(store->saver);
    }
    patch_free(&store->patch);
    state_free(&store->current);
    text_free(&store->notices);
    *store = (Store){0};
}
