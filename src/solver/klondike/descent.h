/* One depth-first search over outlines. */
#pragma once

#include "solver/klondike/stride.h"
#include "solver/solver.h"

/* The working memory, which serves for one search after another. */
typedef struct Descent Descent;

/* How one search goes about it. */
typedef struct {
    uint64_t positions; /* gives up after this many */
    uint64_t seed;      /* shuffles the order of moves a little; 0 leaves it alone */
} Attempt;

/* All its searches together keep to `budget`, which it borrows. NULL if memory is short. */
Descent *descent_new(const Budget *budget);
void descent_free(Descent *descent);

/* Names the position that the next searches start from, or from easier forms of it, or from
 * positions that follow it. What one of them proves lost, the others need not search. It borrows
 * `setup`. */
void descent_prepare(Descent *descent, const Setup *setup, const Outline *start);

/* Forgets the positions searched, so that the next search gets no help from the last. */
void descent_forget(Descent *descent);

/* On a win, fills `line`, unless it is NULL, with steps that take every card home. */
Verdict descent_search(Descent *descent, const Outline *start, Attempt attempt, Steps *line);

uint64_t descent_positions(const Descent *descent);

/* Whether positions, memory or depth have run out, or the budget has said to stop. */
bool descent_is_spent(const Descent *descent);
