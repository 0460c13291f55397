/* Printing for the modes that have no screen. */
#pragma once

#include "base/error.h"

/* Prints "solitaire: message" on standard error, and returns `status`. */
int console_fail(int status, const Error *error);

/* Prints text with tones on standard output: in colour only on a terminal that wants it, and in
 * ASCII if `ascii`. */
void console_print_toned(Span text, bool ascii);

/* Flushes standard output. Returns `status`, or a failure if the output did not get through. */
int console_finish(int status);
