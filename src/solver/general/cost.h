/* How far a position looks from a win, going by the kinds of pile. It only orders the search. */
#pragma once

#include "solver/general/packing.h"

enum { GENERAL_STAGES = 256, GENERAL_COSTS = 1024 };

/* Less is better; never negative. Blank cards count as out of order. */
int general_cost(const Packing *packing, const Board *board);

/* How far the game has gone, for better or worse. Costs are compared only within a stage. */
int general_stage(const Packing *packing, const Board *board);
