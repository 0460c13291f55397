/* The state file, shared safely with other copies of the program.
 *
 * A store is the file as last seen, plus this copy's changes. Every visit to the file takes the
 * lock, reads what is there now, and lays the changes over that. A game that another copy has moved
 * on wins over ours. The lock is never held between calls, so a copy that hangs on a dead
 * connection holds up nobody. Trouble never stops play: it becomes a notice, once. */
#pragma once

#include "store/state.h"

typedef struct {
    Variant variant;
    Result result;
} PendingResult;

typedef struct {
    Text path; /* empty if nothing is to be read or written */
    State seen;
    Text seen_text;

    State changes; /* its settings and games */
    PendingResult *results;
    int result_count;
    bool clearing_stats;

    Variant watched;
    bool overtaken; /* set when another copy moves the watched game on; the caller clears it */
    bool failing;   /* the last attempt to save failed */
    Text notices;   /* for the player, one a line; the caller clears it */
} Store;

/* Reads the file, repairing it if it is damaged. NULL gives a store in memory alone. */
void store_open(Store *store, const char *path);

/* Reads the file, and never writes anything. False if it is unreadable or a newer version's. */
bool store_open_read_only(Store *store, const char *path);

void store_close(Store *store);

/* These give the file's contents with the changes laid over them. */
Settings store_settings(const Store *store);
const Record *store_game(const Store *store, const Variant *variant);
Stats store_stats(const Store *store, const Variant *variant);

/* These only note a change. store_count returns the records that the result breaks. */
void store_choose(Store *store, const Settings *choices);
void store_put_game(Store *store, const Record *game);
unsigned store_count(Store *store, const Variant *variant, const Result *result);
void store_clear_stats(Store *store);

/* Looks at what other copies have done. */
void store_refresh(Store *store);

/* Refreshes, then writes the changes. On failure they are kept for the next attempt. */
bool store_save(Store *store);
