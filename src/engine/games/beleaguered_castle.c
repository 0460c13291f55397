#include "engine/games/builder.h"

static const Pile PILES[] = {FOUR_FOUNDATIONS(8), EIGHT_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {6, 6, 6, 6, 6, 6, 6, 6},
    .build = BUILD_ANY_SUIT,
    .lift = LIFT_SINGLY,
    .base = BASE_ACES_DEALT,
};

const Rules BELEAGUERED_CASTLE_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "beleaguered-castle",
    .title = N_("Beleaguered Castle"),
    .summary = N_("Every card is in view and suits do not matter, but there are no cells: win room "
                  "by emptying a column."),
    .group = GROUP_OPEN,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .autoplay = true,
    .run_limit = builder_run_limit,
};
