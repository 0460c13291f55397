/* Making a line fit for people: short, with few passes through the stock and few take-backs. The
 * positions here have no reserve, since every draw counts. */
#pragma once

#include "solver/klondike/steps.h"

/* Improves a winning line. A line costs its moves, with extra for take-backs. */
void polish_win(const Setup *setup, const Position *start, Steps *steps);

/* Drops the steps of `optional` cards that the other steps, and the last, can do without. Returns
 * what the line then costs. */
int polish_plan(const Setup *setup, const Position *start, TwinMask optional, Steps *steps);
