/* What is remembered, for a front end that must never wait for the disk.
 *
 * Changes take effect here at once. A thread takes them to the state file, one batch at a time, so
 * those that queue up are saved together. Trouble never stops play: it becomes a notice, once, and
 * the save is tried again until it works. Times are milliseconds on any steady clock. */
#pragma once

#include "store/history.h"
#include "store/patch.h"

typedef struct Saver Saver;

typedef struct {
    Phrase path;   /* of the file, as it is shown */
    State current; /* the file as last seen, with every change laid over it */
    Patch patch;   /* those that the saver has not been given */
    Saver *saver;  /* NULL for a store in memory alone */
    bool due;      /* a save is to start as soon as it can */
    bool timing;   /* `behind_at` is set */
    int64_t behind_at, retry_at;

    bool unread;  /* the file is unreadable, or a newer version's, and has never been seen */
    bool failing; /* the last attempt to save failed, for `cause` */
    Error cause;
    bool behind;  /* something has been unsaved for long enough to tell the player */
    Text notices; /* for the player, one a line; the caller clears it */

    Variant watched;
    SaveSlot watched_slot;
    bool overtaken; /* set when another copy moves the watched game on; the caller clears it */
} Store;

/* Reads the file, and writes nothing until a save. An empty path gives a store in memory alone. */
void store_open(Store *store, const char *path);

/* Does not wait: a save that is under way ends with the program, as it would with a kill. */
void store_close(Store *store);

/* Pointers are valid until the store next changes. A slot that is empty has "no game". store_game
 * is the game that the variant resumes: the one last played, unless that is a daily deal that is
 * won and the usual game is not. */
Settings store_settings(const Store *store);
const Record *store_game(const Store *store, const Variant *variant);
const Record *store_game_in(const Store *store, const Variant *variant, SaveSlot slot);
Stats store_stats(const Store *store, const Variant *variant);
const Calendar *store_calendar(const Store *store, const Variant *variant);

/* The games played, latest first, each with its last options. NULL after the last. */
const Variant *store_recent_game(const Store *store, int index);

/* The latest of those that has a usual game, which a daily deal does not displace. Or NULL. */
const Variant *store_own_game(const Store *store);

/* The options that a game was last played with; no variant if it never was. */
Variant store_last_variant(const Store *store, const Rules *rules);

/* Steps through every variant that anything is kept for, starting from NULL. */
bool store_next_section(const Store *store, const Section **section);

/* Whether no move has been made in any game that is remembered. */
bool store_is_untouched(const Store *store);

/* Lists every counted game, the unsaved ones too. It reads the disk, but waits for no save and no
 * lock. Free the history either way. */
bool store_read_history(const Store *store, History *history, Error *error);

/* Reads the history's game with that index, as it was typed, into a zeroed record. */
bool store_read_past_game(const Store *store, Span index, Record *game, Error *error);

/* These only note a change. store_count is as patch_add_ended, and returns the records that the
 * result breaks. */
void store_choose(Store *store, const Settings *choices);
void store_choose_slot(Store *store, const Variant *variant, SaveSlot slot);
void store_put_game(Store *store, const Record *game);
unsigned store_count(Store *store, const Record *game, const Result *result);
void store_note_reminded(Store *store, int day);
void store_clear(Store *store, bool stats, bool history);

/* Takes in a save that has ended, and starts one that is due. Never waits. Call it after changes,
 * after events_wake, which is how a save tells of its end, and when store_timeout runs out. */
void store_sync(Store *store, int64_t now);

/* Milliseconds, or -1 for never. */
int store_timeout(const Store *store, int64_t now);

/* Whether anything is unsaved, and whether that includes a move or a result. */
bool store_is_unsaved(const Store *store);
bool store_has_unsaved_moves(const Store *store);

/* Adds a notice that says so, and why. */
void store_tell_unsaved_moves(Store *store);

/* Reads what other copies have done, unless a save is about to. */
void store_refresh(Store *store);

/* A wait that needs no word to the player, and the longest for a slow disk or the lock. */
enum { STORE_MOMENT_MS = 150, STORE_PATIENCE_MS = 10000 };

/* Makes one attempt to save, and waits for it. True if all is saved. */
bool store_save(Store *store, int patience_ms);

/* The same for the last save, which keeps trying while only the lock is in the way of moves. False
 * if it ran out of patience, so that more might help. */
bool store_finish(Store *store, int patience_ms);
