#include "engine/games/builder.h"

static const Pile PILES[] = {FOUR_FOUNDATIONS(8), EIGHT_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {7, 7, 7, 7, 6, 6, 6, 6},
    .build = BUILD_ANY_SUIT,
    .lift = LIFT_SINGLY,
};

const Rules STREETS_AND_ALLEYS_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "streets-and-alleys",
    .title = N_("Streets and Alleys"),
    .summary = N_("Beleaguered Castle without the head start: the Aces must be dug out."),
    .group = GROUP_OPEN,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .autoplay = true,
    .run_limit = builder_run_limit,
};
