/* Every game and choice of options that can be played. */
#pragma once

#include "engine/rules.h"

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
    VARIANT_COUNT
} VariantIndex;

/* The variants of a game stand together, its default first. */
extern const Variant VARIANTS[VARIANT_COUNT];

typedef struct {
    char text[32];
} VariantTitle;

static inline int variant_index(const Variant *variant) {
    return (int)(variant - VARIANTS);
}

/* "Klondike draw 3" */
VariantTitle variant_title(const Variant *variant);

/* Both ignore case and give NULL for an unknown word. A game's name gives its default variant. */
const Variant *variant_by_id(Span id);
const Variant *variant_by_game(Span name);
