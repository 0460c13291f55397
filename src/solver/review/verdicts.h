/* Which positions of a game could still be won, looking at every card. */
#pragma once

#include "solver/review/review.h"

/* Takes only the memory cap and `should_stop` from `budget`. */
Verdicts verdicts_find(const Game *game, const Budget *budget);
