#include "engine/piles.h"

#include <stddef.h>

const PileTraits PILE_TRAITS[] = {
    [PILE_STOCK] = {"the stock", "stock", "s", .source = true},
    [PILE_WASTE] = {"the waste", "waste", "w", .source = true, .homeliness = 1},
    [PILE_RESERVE] = {"the reserve", "reserve", "r", .source = true},
    [PILE_FOUNDATION] = {"the foundation", "foundations", "f", .finished = true, .homeliness = 4},
    [PILE_CELL] = {"cell", "cells", "c", .numbered = true, .alike = true},
    [PILE_COLUMN] = {"column", "columns", "", .numbered = true, .tableau = true, .spread = true,
                     .alike = true},
    [PILE_SPOT] = {"row", "rows", NULL, .numbered = true, .tableau = true, .source = true},
    [PILE_DISCARD] = {"the discards", "discards", NULL, .finished = true, .passive = true,
                      .homeliness = 3},
    [PILE_RUNS] = {"the finished runs", "runs", NULL, .finished = true, .passive = true,
                   .homeliness = 2},
};
