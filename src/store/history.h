/* Every counted game, in a file that only grows. An entry is one line that checks itself, so damage
 * costs only the entries that it touches. See solitaire-files(5).
 *
 * A game is counted and its entry is put in the state file in one step, as "unfiled". Filing it
 * afterwards may be tried any number of times, so a kill neither loses nor doubles it. */
#pragma once

#include "engine/record.h"
#include "os/files.h"
#include "store/stats.h"

typedef struct {
    int index; /* 1 is the first game ever; a damaged entry leaves a gap */
    const Variant *variant;
    Result result;
    bool filed;
    int64_t offset; /* of its text, in the file or among the unfiled */
    size_t length;
} HistoryEntry;

/* The list, without the moves. A zeroed one is empty. */
typedef struct {
    HistoryEntry *entries; /* oldest first */
    int count, capacity;
    int damaged; /* how many lines could not be read */
    int last_index;
    Variant **variants; /* those that the entries point to */
    int variant_count;
    Path path;
    Text unfiled;
} History;

/* Lists the file, if `path` is not empty, and then the unfiled entries that it lacks. Takes no
 * lock. Free the history either way. */
bool history_read(History *history, const char *path, Span unfiled, Error *error);

void history_free(History *history);

/* NULL if there is no such entry. */
const HistoryEntry *history_find(const History *history, int index);

/* Reads an entry's whole game into a zeroed record. */
bool history_game(const History *history, const HistoryEntry *entry, Record *game, Error *error);

/* Appends those of the entries that are not at the file's end already. Needs the lock. */
bool history_file(const char *path, Span unfiled, Error *error);
