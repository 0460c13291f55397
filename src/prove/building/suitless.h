/* For games of columns alone, where single cards build in any suit. Most of their positions differ
 * only in the suits of the cards that have been moved, so it pays to forget those. */
#pragma once

#include "prove/budget.h"
#include "prove/building/building_table.h"

enum { SUITLESS_KEY_SIZE = SUIT_COUNT + 2 * MAX_COLUMNS };

bool suitless_applies(const BuildingLayout *layout);

/* Tables with the same key need not play alike, so a search by it can only find wins. */
void suitless_key(const BuildingLayout *layout, const BuildingTable *table, uint8_t *key);

/* Searches an easier game, in which a card that has been built goes up as any built card of its
 * rank. Unwinnable holds for the real game too; any other verdict says nothing. It has no line. */
Solution suitless_search(const BuildingLayout *layout, const BuildingTable *table,
                         const Budget *budget);
