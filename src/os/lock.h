/* A lock between processes. The system releases it when its holder dies. */
#pragma once

#include "base/error.h"

enum { NO_LOCK = -1, LOCK_BUSY = -2, LOCK_UNSUPPORTED = -3 };

/* Locks a file, creating it if need be. Gives up with LOCK_BUSY after `patience_ms`, since the
 * holder may be stopped. A file system without locks gives LOCK_UNSUPPORTED, and any other failure
 * NO_LOCK. */
int lock_take(const char *path, int patience_ms, Error *error);

/* Accepts a failure too. */
void lock_release(int lock);
