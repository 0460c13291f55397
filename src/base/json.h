/* Writing JSON. Each call adds one value, with any comma that it needs. `name` makes the value a
 * member of the open object; it is NULL in an array and at the top. */
#pragma once

#include "base/text.h"

/* `bracket` is one of "{[", and then its partner. */
void json_open(Text *out, const char *name, char bracket);
void json_close(Text *out, char bracket);

/* A NULL string is written as null. */
void json_string(Text *out, const char *name, const char *value);
void json_number(Text *out, const char *name, int64_t value);
void json_number_or_null(Text *out, const char *name, int64_t value, bool known);
void json_bool(Text *out, const char *name, bool value);

/* Adds text that is JSON already: a fraction, say, or with no name some members. */
void json_raw(Text *out, const char *name, const char *json);
