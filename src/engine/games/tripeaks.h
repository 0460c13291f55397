/* TriPeaks. Playing a card moves it from its spot to the waste. */
#pragma once

#include "engine/rules.h"

enum {
    TRIPEAKS_PEAKS = 3,
    TRIPEAKS_SPOTS = 28,
    TRIPEAKS_STOCK_SIZE = 23,

    TRIPEAKS_SPOT = 0, /* row by row from the top */
    TRIPEAKS_STOCK = TRIPEAKS_SPOT + TRIPEAKS_SPOTS,
    TRIPEAKS_WASTE,
};

extern const Rules TRIPEAKS_RULES;
