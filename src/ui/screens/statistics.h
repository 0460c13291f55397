/* A page for each game that has been played: its figures, and its counted games, newest first, to
 * review or to deal again. A narrow window shows one of the two at a time. */
#pragma once

#include "ui/screens/stack.h"

/* Both open at the game on the table. They differ in what a narrow window shows first. */
void statistics_open(Context *context);
void statistics_open_history(Context *context);
