/* Stepping through a game on the table, with what the solver makes of each position. */
#pragma once

#include "ui/screens/stack.h"

/* Of the game on the table, or of any other. */
void review_open(Context *context);
void review_open_game(Context *context, const Record *game);
