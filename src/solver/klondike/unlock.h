/* Proving losses in an easier game, whose only question is the order in which the locked cards
 * leave. Between one and the next, every other card may go wherever it likes. */
#pragma once

#include "solver/klondike/position.h"

typedef struct {
    TwinMask stock; /* the cards that never need a place */
    uint8_t answers[LOCK_STATES];
} Unlocker;

/* Its answers hold for every position that can follow from `start`. */
void unlock_start(Unlocker *unlocker, const Position *start);

/* False only if no play at all can turn over every card. */
bool unlock_is_possible(Unlocker *unlocker, const Setup *setup, const Position *position);
