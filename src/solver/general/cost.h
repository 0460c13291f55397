/* How far a position looks from a win, going by the kinds of pile. It only orders the search. */
#pragma once

#include "engine/rules.h"

/* Never negative, and lower once a card has gone home from the pile. Blank cards may be among them.
 */
int pile_cost(const Rules *rules, const Board *board, int pile);

/* The sum over all piles. */
int board_cost(const Rules *rules, const Board *board);
