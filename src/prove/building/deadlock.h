/* A quick proof of loss, for games in which a card moves with whatever lies on it. */
#pragma once

#include "prove/building/building_table.h"

/* True only if the game is lost. It may look at every card. */
bool table_is_deadlocked(const BuildingLayout *layout, const BuildingTable *table);
