/* What the program says about itself. */
#pragma once

#include "base/text.h"

/* --help, which fits 80 by 24 cells; or with `all`, every flag. */
void about_help(bool all, Text *out);

/* --games: a line for each, with a tab after its name. The shells' completions read it. */
void about_games(Text *out);

void about_version(Text *out);
