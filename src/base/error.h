/* Why something from a user or a file was refused. A message never holds a control code. */
#pragma once

#include "base/text.h"

typedef struct {
    char message[sizeof(Phrase)];
} Error;

/* Both return false, so that a parser can `return error_set(...)`. error_prefix puts the place in
 * front of the cause: "line 3: " + message. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* A word of outside text, printable, and cut to a length that suits a message. */
Phrase excerpt_of(Span span);

/* As error_set, with the cause of the system call that has just failed. */
bool error_from_errno(Error *error);
