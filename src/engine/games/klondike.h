/* Klondike, with standard and Vegas scoring. */
#pragma once

#include "engine/rules.h"

enum {
    KLONDIKE_COLUMNS = 7,
    KLONDIKE_STOCK_SIZE = 24,

    KLONDIKE_STOCK = 0,
    KLONDIKE_WASTE,
    KLONDIKE_FOUNDATION, /* plus the suit */
    KLONDIKE_COLUMN = KLONDIKE_FOUNDATION + SUIT_COUNT,
};

extern const Rules KLONDIKE_RULES;
