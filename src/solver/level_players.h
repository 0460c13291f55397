/* The fixed ways of playing that grade a deal. Each looks one move ahead and never undoes. They
 * know kinds of pile but no game. Any change here moves deals between levels. */
#pragma once

#include "engine/rules.h"

enum { LEVEL_PLAYERS = 8 };

/* Has that player play the game out, and returns how far from a win it stayed. After a win it is
 * the number of moves, which is less than after any loss. */
int level_player_shortfall(const Variant *variant, const Board *start, int index);
