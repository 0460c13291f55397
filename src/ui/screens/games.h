/* The list of games, beside a page on the chosen one: its table, its options and the kind of deal.
 * A narrow window shows one of the two at a time. */
#pragma once

#include "ui/screens/stack.h"

void games_open(Context *context);

/* With the keys on the options of the game on the table. */
void games_open_options(Context *context);
