/* Spider, in one, two or four suits. */
#pragma once

#include "engine/rules.h"

enum {
    SPIDER_COLUMNS = 10,
    SPIDER_STOCK_SIZE = 50,

    SPIDER_STOCK = 0,
    SPIDER_RUNS,
    SPIDER_COLUMN,
};

extern const Rules SPIDER_RULES;
