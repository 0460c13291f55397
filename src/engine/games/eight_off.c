#include "engine/games/builder.h"

static const Pile PILES[] = {EIGHT_PILES(PILE_CELL, 0, 1), FOUR_FOUNDATIONS(4),
                             EIGHT_PILES(PILE_COLUMN, 0, 2)};

static const Building BUILDING = {
    .lengths = {6, 6, 6, 6, 6, 6, 6, 6},
    .full_cells = 4,
    .build = BUILD_IN_SUIT,
    .lift = LIFT_SINGLY,
};

const Rules EIGHT_OFF_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "eight-off",
    .title = N_("Eight Off"),
    .summary = N_("FreeCell's forerunner: eight cells to work with, but columns build in suit."),
    .group = GROUP_OPEN,
    .notation_help = NOTATION_CELLS,
    .deck_size = 52,
    .base = {.cells = 8, .suits = SUIT_COUNT},
    .autoplay = true,
    .kings_only = true,
    .run_limit = builder_run_limit,
};
