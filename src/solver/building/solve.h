/* Solving any game for which table_suits. docs/search.md describes how. */
#pragma once

#include "solver/budget.h"
#include "solver/building/table.h"

/* As Strategy.solve. Without a win, the line leads to the cheapest table that was found. */
Solution building_solve(const Variant *variant, const Board *board, const Budget *budget);

/* The same for a table that has no safe card to play. The line is for table_play. */
Solution building_search(const BuildingLayout *layout, const BuildingTable *table,
                         const Budget *budget);
