/* One depth-first search over positions. */
#pragma once

#include "prove/budget.h"
#include "prove/klondike/macro_move.h"

/* The working memory, which serves for one search after another. */
typedef struct Dfs Dfs;

/* How one search goes about it. */
typedef struct {
    uint64_t positions; /* gives up after this many */
    uint64_t seed;      /* shuffles the order of moves; 0 leaves it alone */
} Attempt;

/* All its searches together keep to `budget`, which it borrows. NULL if memory is short. */
Dfs *dfs_new(const Budget *budget);
void dfs_free(Dfs *dfs);

/* Names the position that the next searches start from, or from easier forms of it, or from
 * positions that follow it. What one of them proves lost, the others need not search. It borrows
 * `setup`. */
void dfs_prepare(Dfs *dfs, const Setup *setup, const Position *start);

/* On a win, fills `line`, unless it is NULL, with steps that take every card home. */
Verdict dfs_search(Dfs *dfs, const Position *start, Attempt attempt, Steps *line);

uint64_t dfs_positions(const Dfs *dfs);

/* Whether positions, memory or depth have run out, or the budget has said to stop. */
bool dfs_is_spent(const Dfs *dfs);
