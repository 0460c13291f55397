/* The state file, shared safely with other copies of the program. Every call waits for the disk.
 *
 * A save takes the lock, reads what is there now, and lays the changes over that. A game that
 * another copy has moved on wins over ours. The lock is never held between calls, so a copy that
 * hangs on a dead connection holds up nobody. */
#pragma once

#include "os/files.h"
#include "store/patch.h"

/* Start from a zeroed one with its path set. */
typedef struct {
    Path path;
    State seen;
    Text seen_text;
    bool damaged;        /* as last read; the next save repairs it */
    bool history_failed; /* the player has been told */

    /* For the caller to take. */
    State moved_on; /* the games that others have changed */
    Text notices;   /* one a line */
} StateFile;

typedef enum { SAVE_DONE, SAVE_LOCKED_OUT, SAVE_FAILED } SaveResult;

/* Needs no lock, since the file is only ever replaced whole. A missing file is no failure. */
bool state_file_read(StateFile *file, Error *error);

/* Empties `patch` if it succeeds. Otherwise they are left, less those that had to give way. */
SaveResult state_file_save(StateFile *file, Patch *patch, int lock_patience_ms, Error *error);

/* Where the history of the state file at `path` is. */
Path state_file_history_path(const char *path);

void state_file_close(StateFile *file);
