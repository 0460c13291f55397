/* Every game, in the order in which each group lists them. The first is the one that a newcomer
 * gets. */
#pragma once

#include "engine/rules.h"

/* clang-format off */
#define EACH_GAME(GAME) \
    GAME(KLONDIKE) \
    GAME(FREECELL) \
    GAME(SPIDER) \
    GAME(PYRAMID) \
    GAME(TRIPEAKS) \
    GAME(GOLF) \
    GAME(YUKON) \
    GAME(FORTY_THIEVES) \
    GAME(BAKERS_GAME) \
    GAME(CANFIELD) \
    GAME(SCORPION) \
    GAME(RUSSIAN) \
    GAME(EIGHT_OFF) \
    GAME(SEAHAVEN) \
    GAME(BELEAGUERED_CASTLE) \
    GAME(STREETS_AND_ALLEYS) \
    GAME(SIMPLE_SIMON) \
    GAME(SPIDERETTE) \
    GAME(EASTHAVEN) \
    GAME(ACES_UP)
/* clang-format on */

#define GAME_PLACE(name) GAME_##name,
enum { EACH_GAME(GAME_PLACE) GAME_COUNT };

/* The first games, whose tables a board may be taken for when it names no game. This never grows,
 * so that no board changes its meaning. */
enum { GAMES_KNOWN_BY_SHAPE = GAME_BAKERS_GAME + 1 };

extern const Rules *const GAMES[GAME_COUNT];

int games_index(const Rules *rules);

/* Ignores case. NULL for an unknown name. */
const Rules *games_find(Span name);

/* Steps through every variant of every game, each game's default first, starting from no variant.
 * False at the end: for (Variant each = {0}; variant_next(&each);) */
bool variant_next(Variant *variant);

/* Ignores case. No variant if the id is unknown. */
Variant variant_by_id(Span id);
