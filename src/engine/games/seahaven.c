#include "engine/games/builder.h"

static const Pile PILES[] = {FOUR_CELLS(0), FOUR_FOUNDATIONS(12), TEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {5, 5, 5, 5, 5, 5, 5, 5, 5, 5},
    .full_cells = 2,
    .build = BUILD_IN_SUIT,
    .lift = LIFT_SINGLY,
};

const Rules SEAHAVEN_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "seahaven",
    .title = N_("Seahaven Towers"),
    .summary = N_("Ten short columns and four cells, all in view: build in suit, and keep the gaps "
                  "for Kings."),
    .group = GROUP_OPEN,
    .notation_help = NOTATION_CELLS,
    .deck_size = 52,
    .base = {.cells = 4, .suits = SUIT_COUNT},
    .autoplay = true,
    .kings_only = true,
    .run_limit = builder_run_limit,
};
