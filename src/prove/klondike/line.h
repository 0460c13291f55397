/* From the steps of a search to moves for people: short, with few passes through the stock and few
 * take-backs. The positions here have no reserve, since every draw counts. */
#pragma once

#include "prove/klondike/position.h"

/* Improves a winning line. A line costs its moves, with extra for take-backs. */
void line_shorten_win(const Setup *setup, const Position *start, Steps *steps);

/* Drops the steps of `optional` cards that the other steps, and the last, can do without. */
void line_shorten_plan(const Setup *setup, const Position *start, TwinMask optional, Steps *steps);

/* Whether any card leaves a foundation, given those that start there. */
bool line_takes_back(const Steps *steps, TwinMask home);

/* Adds the moves that the steps stand for, each checked by the rules, up to where the game is won
 * or the automatic finish takes over. False if a step cannot be made. */
bool line_to_moves(const Variant *variant, const Board *board, const Steps *steps, MoveList *line);
