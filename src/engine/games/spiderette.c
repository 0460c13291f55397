#include "engine/games/builder.h"

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0}, {PILE_RUNS, 0, 6, 0}, SEVEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {1, 2, 3, 4, 5, 6, 7},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_ANY_SUIT,
    .lift = LIFT_SUIT_RUN,
    .fill_before_deal = true,
};

const Rules SPIDERETTE_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "spiderette",
    .title = N_("Spiderette"),
    .summary = N_("A short game of Spider: one deck, laid out as in Klondike."),
    .group = GROUP_SPIDER,
    .notation_help = NOTATION_DEALT_RUNS,
    .deck_size = 52,
    .base = {.passes = 1, .suits = SUIT_COUNT},
};
