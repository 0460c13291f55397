/* What the program says about itself. */
#pragma once

#include "base/text.h"

/* --help, which fits 80 by 24 cells; or with `all`, every flag. */
void about_help(bool all, Text *out);

/* --games: in columns for a person, or else a line for each with a tab after its name, which the
 * shells' completions read. */
void about_games(bool in_columns, Text *out);

void about_version(Text *out);
