/* Solving any game for which table_suits. docs/search.md describes how. */
#pragma once

#include "prove/budget.h"
#include "prove/building/table.h"

/* As Strategy.solve. Without a win, the line leads to the cheapest table that was found. */
Solution building_solve(const Variant *variant, const Board *board, const Budget *budget);
