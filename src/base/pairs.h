/* Files of "key = value" lines that people write, such as the config and the themes. */
#pragma once

#include "base/error.h"

typedef bool (*PairHandler)(void *context, Span key, Span value, Error *error);

/* Gives each line to `handle`. The '=' is optional, a value may be quoted, and a comment may follow
 * it. Reading goes on after a mistake, which adds "ORIGIN line N: cause" to `complaints`. */
void pairs_read(Span text, const char *origin, PairHandler handle, void *context, Text *complaints);
