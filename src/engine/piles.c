#include "engine/piles.h"

#include "base/language.h"

#include <stddef.h>

const PileTraits PILE_TRAITS[] = {
    [PILE_STOCK] = {N_("the stock"), "stock", "s", .source = true},
    [PILE_WASTE] = {N_("the waste"), "waste", "w", .source = true},
    [PILE_RESERVE] = {N_("the reserve"), "reserve", "r", .source = true},
    [PILE_FOUNDATION] = {N_("the foundation"), "foundations", "f", .finished = true},
    [PILE_CELL] = {"cell", "cells", "c", .numbered = true, .alike = true},
    [PILE_COLUMN] = {"column", "columns", "", .numbered = true, .tableau = true, .spread = true,
                     .alike = true},
    [PILE_SPOT] = {"row", "rows", NULL, .numbered = true, .tableau = true, .source = true},
    [PILE_DISCARD] = {N_("the discards"), "discards", NULL, .finished = true, .passive = true},
    [PILE_RUNS] = {N_("the finished runs"), "runs", NULL, .finished = true, .passive = true},
};
