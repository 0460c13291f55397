/* A lock between processes. The system releases it when its holder dies. */
#pragma once

#include "base/error.h"

enum { NO_LOCK = -1 };

/* Locks a file, creating it if need be. Gives up after `patience_ms`, since a holder that is
 * stopped must not freeze the game. Returns NO_LOCK on failure. */
int lock_take(const char *path, int patience_ms, Error *error);

/* Accepts NO_LOCK. */
void lock_release(int lock);
