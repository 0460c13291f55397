#include "engine/games/builder.h"

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0}, {PILE_RUNS, 0, 6, 0}, SEVEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {7, 7, 7, 7, 7, 7, 7},
    .face_down = {3, 3, 3, 3},
    .build = BUILD_IN_SUIT,
    .lift = LIFT_ANY,
};

const Rules SCORPION_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "scorpion",
    .title = N_("Scorpion"),
    .summary = N_("Untangle four suits, King down to Ace, by moving any face-up card with "
                  "everything on top of it."),
    .group = GROUP_SPIDER,
    .notation_help = NOTATION_DEALT_RUNS,
    .deck_size = 52,
    .base = {.passes = 1, .suits = SUIT_COUNT},
    .kings_only = true,
};
