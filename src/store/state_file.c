#include "store/state_file.h"

#include "base/language.h"

#include "os/lock.h"
#include "os/writing.h"
#include "store/history.h"
#include "store/state_text.h"

#include <string.h>

/* Makes `theirs`, which it takes over, the file as last seen. */
static void adopt(StateFile *file, State *theirs) {
    for (int i = 0; i < file->seen.section_count; i++)
        state_section(theirs, &file->seen.sections[i].variant);
    for (int i = 0; i < theirs->section_count; i++) {
        Section *section = &theirs->sections[i];
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
            const Record *seen = &state_find(&file->seen, &section->variant)->games[slot];
            Record *game = &section->games[slot];
            if (!record_exists(game))
                record_copy(game, seen); /* the file was deleted under us */
            else if (!record_same_progress(game, seen))
                record_copy(&state_section(&file->moved_on, &section->variant)->games[slot], game);
        }
    }
    state_free(&file->seen);
    file->seen = *theirs;
}

/* Damage only takes away, so where the state that we saw whole has more, that is what was lost. */
static void fill_gaps(State *recovered, const State *seen) {
    Settings settings = seen->settings;
    settings_overlay(&settings, &recovered->settings);
    recovered->settings = settings;
    if (recovered->recent_count == 0)
        for (int i = seen->recent_count; i-- > 0;)
            state_note_recent(recovered, seen->recent[i]);
    if (recovered->unfiled.length == 0)
        text_add_span(&recovered->unfiled, text_span(&seen->unfiled));
    for (int i = 0; i < seen->section_count; i++) {
        const Section *whole = &seen->sections[i];
        Section *part = state_section(recovered, &whole->variant);
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            if (record_is_cut_from(&part->games[slot], &whole->games[slot]))
                record_copy(&part->games[slot], &whole->games[slot]);
        if (part->stats.played <= whole->stats.played)
            part->stats = whole->stats;
        calendar_merge(&part->calendar, &whole->calendar);
    }
}

static bool take_in(StateFile *file, Span text, Error *error) {
    State theirs = {0};
    Error damage;
    StateCondition condition = state_parse(text, &theirs, &damage);
    if (condition == STATE_NEWER)
        return error_set(error, _("it is from a newer version of solitaire, and is left alone"));
    file->damaged = condition == STATE_DAMAGED;
    if (file->damaged) {
        fill_gaps(&theirs, &file->seen);
        text_linef(&file->notices, _("The state file %s is damaged: %s."),
                   phrase_printable(span_of(file->path.text)).text, damage.message);
        text_line(&file->notices, _("All that is valid in it is recovered."));
    }
    adopt(file, &theirs);
    text_clear(&file->seen_text);
    text_add_span(&file->seen_text, text);
    return true;
}

bool state_file_read(StateFile *file, Error *error) {
    Text text = {0};
    ReadResult result = file_read(file->path.text, MAX_STATE_BYTES, &text, error);
    bool usable = result != READ_FAILED;
    bool known = text_equal(&text, &file->seen_text) && (text.length > 0 || file->damaged);
    if (result == READ_MISSING) {
        text_clear(&file->seen_text);
        file->damaged = false;
    } else if (result == READ_OK && !known) {
        usable = take_in(file, text_span(&text), error);
    }
    text_free(&text);
    return usable;
}

static bool keep_damaged_copy(StateFile *file, Error *error) {
    Text there = {0};
    Path copy;
    int number = 0;
    ReadResult found;
    do {
        copy = path_of("%s.damaged-%d", file->path.text, ++number);
        found = file_read(copy.text, MAX_STATE_BYTES, &there, error);
        /* A repair that fails is tried again and again, and must not leave a copy each time. */
    } while (file_exists(copy.text) && !(found == READ_OK && text_equal(&there, &file->seen_text)));
    bool kept = found == READ_OK || file_replace(copy.text, text_span(&file->seen_text), error);
    if (kept && found != READ_OK)
        text_linef(&file->notices, _("The original is kept beside it as state.damaged-%d."),
                   number);
    text_free(&there);
    return kept;
}

/* Entries for the history leave the file once they are filed. */
static bool is_worth_writing(const StateFile *file, const Patch *patch) {
    return file->damaged || file->seen_text.length == 0 ||
           strstr(file->seen_text.bytes, "\nunfiled ") || patch->stake > STAKE_NOTHING;
}

static bool write_patch(StateFile *file, const Patch *patch, bool locked, Error *error) {
    State merged = {0};
    Text text = {0};
    state_copy(&merged, &file->seen);
    patch_apply(patch, &merged);
    state_format(&merged, &text);
    /* A file over the limit could never be read again. */
    bool saved = text.length <= MAX_STATE_BYTES || file_refuse_size(MAX_STATE_BYTES, error);
    if (saved && !text_equal(&text, &file->seen_text))
        saved = (locked ? file_replace : file_replace_unlocked)(file->path.text, text_span(&text),
                                                                error);
    if (!saved) {
        state_free(&merged);
        text_free(&text);
        return false;
    }
    state_free(&file->seen);
    text_free(&file->seen_text);
    file->seen = merged;
    file->seen_text = text;
    file->damaged = false;
    return true;
}

Path state_file_history_path(const char *path) {
    return file_beside(file_follow_links(path).text, "history");
}

/* Entries that cannot be filed are safe in the state file, so that is no failure to save. Those
 * that are filed leave it with the next save. */
static bool update_history(StateFile *file, bool clear, Error *error) {
    if (!clear && file->seen.unfiled.length == 0)
        return true;
    Path path = state_file_history_path(file->path.text);
    bool cleared = !clear || file_replace(path.text, span_of(""), error);
    bool filed = cleared && history_file(path.text, text_span(&file->seen.unfiled), error);
    if (filed)
        text_clear(&file->seen.unfiled);
    else if (cleared && !file->history_failed)
        text_linef(&file->notices,
                   _("The state file keeps the games that cannot be added to %s: %s."),
                   phrase_printable(span_of(path.text)).text, error->message);
    file->history_failed = !filed;
    return cleared;
}

SaveResult state_file_save(StateFile *file, Patch *patch, int lock_patience_ms, Error *error) {
    /* Beside the file itself, which several homes may link to. */
    Path path = path_of("%s.lock", file_follow_links(file->path.text).text);
    int lock = file_make_parents(file->path.text, error)
                   ? lock_take(path.text, lock_patience_ms, error)
                   : NO_LOCK;
    if (lock < 0 && lock != LOCK_UNSUPPORTED)
        return lock == LOCK_BUSY ? SAVE_LOCKED_OUT : SAVE_FAILED;
    bool done = state_file_read(file, error);
    patch_yield(patch, &file->moved_on);
    done = done && (!file->damaged || keep_damaged_copy(file, error)) &&
           (!is_worth_writing(file, patch) || write_patch(file, patch, lock >= 0, error)) &&
           update_history(file, patch->clears_history, error);
    lock_release(lock);
    if (done)
        patch_free(patch);
    return done ? SAVE_DONE : SAVE_FAILED;
}

void state_file_close(StateFile *file) {
    state_free(&file->seen);
    text_free(&file->seen_text);
    state_free(&file->moved_on);
    text_free(&file->notices);
}
