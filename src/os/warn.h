/* Warnings on standard error. */
#pragma once

#include "base/text.h"

/* Prints each line after the program's name, and empties the text. */
void warn_and_clear(Text *lines);
