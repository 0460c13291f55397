/* Pyramid. A King moves to the discard pile; a pair is one card moved to the other's pile. */
#pragma once

#include "engine/rules.h"

enum {
    PYRAMID_ROWS = 7,
    PYRAMID_SPOTS = 28,
    PYRAMID_STOCK_SIZE = 24,

    PYRAMID_SPOT = 0, /* row by row from the top */
    PYRAMID_STOCK = PYRAMID_SPOT + PYRAMID_SPOTS,
    PYRAMID_WASTE,
    PYRAMID_DISCARD,
};

extern const Rules PYRAMID_RULES;
