/* The state file's line for what an exported game leaves out: its hints and undos, its level, the
 * day it was begun and whether it is timed.
 *
 * An earlier release keeps this line as it is while it plays on, or deals another game. So the line
 * starts with a hash of the game as it then stood, and holds only for that. */
#pragma once

#include "engine/record.h"

/* Adds nothing if there is nothing to tell. */
void tally_format(const Record *game, Text *out);

/* Takes the words after "tally". */
void tally_read(Span words, Record *game);
