/* Yukon and Russian Solitaire: no stock, and cards move whatever lies on them. */
#include "engine/games/builder.h"

static const Pile PILES[] = {FOUR_FOUNDATIONS(6), SEVEN_COLUMNS(0)};

static const Building ALTERNATING = {
    .lengths = {1, 6, 7, 8, 9, 10, 11},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_ALTERNATING,
    .lift = LIFT_ANY,
};

static const Building IN_SUIT = {
    .lengths = {1, 6, 7, 8, 9, 10, 11},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_IN_SUIT,
    .lift = LIFT_ANY,
};

const Rules YUKON_RULES = {
    BUILT_GAME(PILES, ALTERNATING),
    .name = "yukon",
    .title = N_("Yukon"),
    .summary = N_("Klondike with no stock, where any face-up card moves with all that lies on it."),
    .group = GROUP_KLONDIKE,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .kings_only = true,
};

const Rules RUSSIAN_RULES = {
    BUILT_GAME(PILES, IN_SUIT),
    .name = "russian",
    .title = N_("Russian Solitaire"),
    .summary = N_("Yukon made much harder: cards go only on their own suit."),
    .group = GROUP_KLONDIKE,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .kings_only = true,
};
