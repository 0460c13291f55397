/* For games with a reserve. Most of their positions differ only in which cards have come out of the
 * stock, though what loses the game is often a reserve that cannot be played out. */
#pragma once

#include "prove/budget.h"
#include "prove/building/building_table.h"

bool stockless_applies(const BuildingLayout *layout);

/* Searches an easier game, which is won by emptying the reserve, and in which the cards of the
 * stock are at hand whenever they are wanted and never in the way. Unwinnable holds for the real
 * game too; any other verdict says nothing. There is no line. */
Solution stockless_search(const BuildingLayout *layout, const BuildingTable *table,
                          const Budget *budget);
