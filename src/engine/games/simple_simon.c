#include "engine/games/builder.h"

static const Pile PILES[] = {{PILE_RUNS, 0, 12, 0}, TEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {8, 8, 8, 7, 6, 5, 4, 3, 2, 1},
    .build = BUILD_ANY_SUIT,
    .lift = LIFT_SUIT_RUN,
};

const Rules SIMPLE_SIMON_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "simple-simon",
    .title = N_("Simple Simon"),
    .summary = N_("Spider with one deck, no stock, and every card in view."),
    .group = GROUP_SPIDER,
    .notation_help = N_("3-10 moves a run from column 3 to 10, and 3-10:2 exactly two cards."),
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
};
