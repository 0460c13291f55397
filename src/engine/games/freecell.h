/* FreeCell, with Microsoft's deal numbers, and Baker's Game, which builds in suit. */
#pragma once

#include "engine/rules.h"

enum {
    FREECELL_CELLS = 4, /* at most: see Variant.cells */
    FREECELL_COLUMNS = 8,

    FREECELL_CELL = 0,
    FREECELL_FOUNDATION = FREECELL_CELL + FREECELL_CELLS, /* plus the suit */
    FREECELL_COLUMN = FREECELL_FOUNDATION + SUIT_COUNT,
};

extern const Rules FREECELL_RULES, BAKERS_GAME_RULES;
