/* Where the piles of a built game lie on the table. */
#pragma once

#include "engine/rules.h"

/* Lists the piles that the rules' building, deck and base call for. `goal` is PILE_FOUNDATION or
 * PILE_RUNS. Returns how many there are, or 0 if they do not fit. */
int arrange_piles(const Rules *rules, int columns, PileKind goal, Pile piles[MAX_PILES]);
