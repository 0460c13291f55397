/* A slow search over the real rules that takes no shortcuts, to check the fast ones against. */
#pragma once

#include "prove/solver.h"

/* Whether a move, already made, reaches the goal. */
typedef bool (*BruteGoal)(const Variant *variant, const Board *before, Move move,
                          const Board *after);

/* Winnable if the goal can be reached, and unknown after `limit` positions. */
Verdict brute_force(const Variant *variant, const Board *start, BruteGoal goal, int limit);

/* Whether the game is won, or the automatic finish takes over; and the same as a goal. */
bool is_over(const Variant *variant, const Board *board);
bool ends_game(const Variant *variant, const Board *before, Move move, const Board *after);
