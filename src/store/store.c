#include "store/store.h"

#include "base/memory.h"
#include "os/files.h"
#include "os/lock.h"

#include <stdlib.h>

enum { LOCK_PATIENCE_MS = 3000, LOCK_RETRY_PATIENCE_MS = 20 };

Settings store_settings(const Store *store) {
    Settings settings = store->seen.settings;
    settings_overlay(&settings, &store->changes.settings);
    return settings;
}

const Record *store_game(const Store *store, const Variant *variant) {
    const Record *changed = &state_find(&store->changes, variant)->game;
    return record_exists(changed) ? changed : &state_find(&store->seen, variant)->game;
}

Stats store_stats(const Store *store, const Variant *variant) {
    Stats stats = store->clearing_stats ? (Stats){0} : state_find(&store->seen, variant)->stats;
    for (int i = 0; i < store->result_count; i++)
        if (variant_equal(&store->results[i].variant, variant))
            stats_count(&stats, &store->results[i].result);
    return stats;
}

void store_choose(Store *store, const Settings *choices) {
    settings_overlay(&store->changes.settings, choices);
}

void store_put_game(Store *store, const Record *game) {
    record_copy(&state_section(&store->changes, &game->variant)->game, game);
}

unsigned store_count(Store *store, const Variant *variant, const Result *result) {
    Stats before = store_stats(store, variant);
    store->results =
        memory_resize(store->results, (size_t)store->result_count + 1, sizeof *store->results);
    store->results[store->result_count++] = (PendingResult){*variant, *result};
    return stats_count(&before, result);
}

void store_clear_stats(Store *store) {
    store->clearing_stats = true;
    store->result_count = 0;
}

static void forget_changes(Store *store) {
    state_free(&store->changes);
    store->result_count = 0;
    store->clearing_stats = false;
}

static void notify(Store *store, const char *before, const char *after, const Error *cause) {
    text_add(&store->notices, before);
    text_add_printable(&store->notices, text_span(&store->path));
    text_addf(&store->notices, "%s%s.\n", after, cause->message);
}

/* A game that goes on in another copy has not ended, whatever this one did with it. */
static void withdraw_results(Store *store, const Record *game) {
    int kept = 0;
    for (int i = 0; i < store->result_count; i++)
        if (store->results[i].result.id != game->id || !record_is_open(game))
            store->results[kept++] = store->results[i];
    store->result_count = kept;
}

/* Makes `theirs`, which it takes over, the file as last seen. */
static void adopt(Store *store, State *theirs) {
    for (int i = 0; i < store->seen.section_count; i++) {
        const Section *seen = &store->seen.sections[i];
        Record *game = &state_section(theirs, &seen->variant)->game;
        if (!record_exists(game))
            record_copy(game, &seen->game); /* the file was deleted under us */
    }
    for (int i = 0; i < theirs->section_count; i++) {
        const Variant *variant = &theirs->sections[i].variant;
        const Record *game = &theirs->sections[i].game;
        if (!record_same_progress(game, &state_find(&store->seen, variant)->game)) {
            store->overtaken |= variant_equal(variant, &store->watched);
            record_free(&state_section(&store->changes, variant)->game);
            withdraw_results(store, game);
        }
    }
    state_free(&store->seen);
    store->seen = *theirs;
}

/* Damage only takes away, so where the state that we saw whole has more, that is what was lost. */
static void fill_gaps(State *recovered, const State *seen) {
    Settings settings = seen->settings;
    settings_overlay(&settings, &recovered->settings);
    recovered->settings = settings;
    for (int i = 0; i < seen->section_count; i++) {
        const Section *whole = &seen->sections[i];
        Section *part = state_section(recovered, &whole->variant);
        if (record_is_cut_from(&part->game, &whole->game))
            record_copy(&part->game, &whole->game);
        if (part->stats.played <= whole->stats.played)
            part->stats = whole->stats;
    }
}

static bool keep_damaged_copy(Store *store, Span text, const Error *damage, Error *error) {
    Text copy = {0};
    int number = 0;
    do {
        text_clear(&copy);
        text_addf(&copy, "%s.damaged-%d", store->path.bytes, ++number);
    } while (file_exists(copy.bytes));
    bool kept = file_replace(copy.bytes, text, error);
    text_free(&copy);
    if (kept) {
        notify(store, "The state file ", " was damaged: ", damage);
        text_addf(&store->notices,
                  "All that was valid is recovered. The original is kept beside it as "
                  "state.damaged-%d.\n",
                  number);
    }
    return kept;
}

static bool write_state(Store *store, const State *state, Error *error) {
    Text text = {0};
    state_format(state, &text);
    bool written = text_equal(&text, &store->seen_text) ||
                   file_replace(store->path.bytes, text_span(&text), error);
    if (written) {
        text_free(&store->seen_text);
        store->seen_text = text;
    } else {
        text_free(&text);
    }
    return written;
}

/* Takes in a text that differs from the one last seen. True if the file may now be replaced. */
static bool take_in(Store *store, Span text, bool locked, Error *error) {
    State theirs = {0};
    Error damage;
    StateCondition condition = state_parse(text, &theirs, &damage);
    if (condition == STATE_NEWER)
        return error_set(error, "it is from a newer version of solitaire, and is left alone");
    if (condition == STATE_DAMAGED)
        fill_gaps(&theirs, &store->seen);
    adopt(store, &theirs);
    if (condition == STATE_DAMAGED && !locked) {
        if (!store->failing)
            notify(store, "The state file ",
                   " is damaged, and only its valid parts are used: ", &damage);
        return true;
    }
    if (condition == STATE_DAMAGED && !keep_damaged_copy(store, text, &damage, error))
        return false;
    text_clear(&store->seen_text);
    text_add_span(&store->seen_text, text);
    return condition == STATE_WHOLE || write_state(store, &store->seen, error);
}

static bool read_file(Store *store, bool locked, Error *error) {
    Text text = {0};
    ReadResult result = file_read(store->path.bytes, MAX_STATE_BYTES, &text, error);
    bool usable = result != READ_FAILED;
    if (result == READ_MISSING)
        text_clear(&store->seen_text);
    else if (result == READ_OK && (text.length == 0 || !text_equal(&text, &store->seen_text)))
        usable = take_in(store, text_span(&text), locked, error);
    text_free(&text);
    return usable;
}

static bool write_changes(Store *store, Error *error) {
    State merged = {0};
    state_copy(&merged, &store->seen);
    merged.settings = store_settings(store);
    for (int i = 0; i < store->changes.section_count; i++)
        state_section(&merged, &store->changes.sections[i].variant);
    for (int i = 0; i < store->result_count; i++)
        state_section(&merged, &store->results[i].variant);
    for (int i = 0; i < merged.section_count; i++) {
        Section *section = &merged.sections[i];
        const Record *seen = &state_find(&store->seen, &section->variant)->game;
        record_copy(&section->game, store_game(store, &section->variant));
        if (section->game.id == seen->id && section->game.elapsed_ms < seen->elapsed_ms)
            section->game.elapsed_ms = seen->elapsed_ms;
        section->stats = store_stats(store, &section->variant);
    }
    if (!write_state(store, &merged, error)) {
        state_free(&merged);
        return false;
    }
    state_free(&store->seen);
    store->seen = merged;
    forget_changes(store);
    return true;
}

static int take_lock(const Store *store, Error *error) {
    if (!file_make_parents(store->path.bytes, error))
        return NO_LOCK;
    Text path = {0};
    text_addf(&path, "%s.lock", store->path.bytes);
    int lock =
        lock_take(path.bytes, store->failing ? LOCK_RETRY_PATIENCE_MS : LOCK_PATIENCE_MS, error);
    text_free(&path);
    return lock;
}

static bool visit(Store *store, bool saving) {
    if (store->path.length == 0)
        return true;
    Error error;
    int lock = take_lock(store, &error);
    /* The file is only ever replaced whole, so it can be read even where it cannot be locked. */
    bool done = read_file(store, lock != NO_LOCK, &error) && lock != NO_LOCK &&
                (!saving || write_changes(store, &error));
    lock_release(lock);
    if (!done && !store->failing)
        notify(store, "Changes cannot be saved to ", ": ", &error);
    if (!done || saving)
        store->failing = !done;
    return done;
}

void store_refresh(Store *store) {
    visit(store, false);
}

bool store_save(Store *store) {
    return visit(store, true);
}

void store_open(Store *store, const char *path) {
    *store = (Store){0};
    text_add(&store->path, path ? path : "");
    store_refresh(store);
}

bool store_open_read_only(Store *store, const char *path) {
    *store = (Store){0};
    if (!path)
        return true;
    text_add(&store->path, path);
    Error error;
    bool readable = read_file(store, false, &error);
    if (!readable)
        notify(store, "Cannot read ", ": ", &error);
    text_clear(&store->path);
    return readable;
}

void store_close(Store *store) {
    forget_changes(store);
    free(store->results);
    state_free(&store->seen);
    text_free(&store->seen_text);
    text_free(&store->path);
    text_free(&store->notices);
}
