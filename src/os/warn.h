/* Warnings on standard error. */
#pragma once

#include "base/text.h"

/* Prints one line after the program's name. */
void warn_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints each line after the program's name, and empties the text. */
void warn_and_clear(Text *lines);
