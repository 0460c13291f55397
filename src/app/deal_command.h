/* Shell commands that deal a game on any machine. They settle every option, since a config or a
 * remembered choice would fill in one that they left open. */
#pragma once

#include "engine/record.h"

void deal_command_for_day(const Variant *variant, int day, Text *out);

/* `now` is in seconds since 1970. */
void deal_command_for_game(const Record *game, Text *out);
