/* A line of play at the level of positions, and its translation into the moves of the game. */
#pragma once

#include "solver/klondike/position.h"

/* One card goes home or onto the table. Draws, and shifts of a run between twins, are implied. */
typedef struct {
    uint8_t card;
    bool home;
} Step;

enum { MAX_STEPS = 400 };

/* `count` goes on rising when the items are full, so that an overflow shows. */
typedef struct {
    Step items[MAX_STEPS];
    int count;
} Steps;

static inline void steps_add(Steps *steps, Step step) {
    if (steps->count < MAX_STEPS)
        steps->items[steps->count] = step;
    steps->count++;
}

/* Whether any card leaves a foundation, given those that start there. */
bool steps_take_back(const Steps *steps, TwinMask home);

/* Adds the moves that the steps stand for, each checked by the rules, up to where the game is won
 * or the automatic finish takes over. False if a step cannot be made. */
bool steps_to_moves(const Variant *variant, const Board *board, const Steps *steps, MoveList *line);
