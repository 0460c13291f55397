/* Every variant of every game in one array, for tests to run over. */
#pragma once

#include "engine/games/list.h"

/* These come first. A fixture or a checksum that may never change covers just them. */
typedef enum {
    KLONDIKE_DRAW1,
    KLONDIKE_DRAW3,
    VEGAS_DRAW1,
    VEGAS_DRAW3,
    FREECELL,
    SPIDER_1SUIT,
    SPIDER_2SUITS,
    SPIDER_4SUITS,
    PYRAMID,
    TRIPEAKS,
    FIRST_VARIANT_COUNT
} VariantIndex;

/* Then come the other standard variants, and then those with house rules. All are set before any
 * test registers. */
extern Variant VARIANTS[];
extern int STANDARD_VARIANT_COUNT, VARIANT_COUNT;

/* The id must be known. */
const Variant *variant_named(const char *id);
