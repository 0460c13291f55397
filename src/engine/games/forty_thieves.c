#include "engine/games/builder.h"

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0}, {PILE_WASTE, 0, 2, 0}, EIGHT_FOUNDATIONS(4), TEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {4, 4, 4, 4, 4, 4, 4, 4, 4, 4},
    .build = BUILD_IN_SUIT,
    .lift = LIFT_SINGLY,
};

const Rules FORTY_THIEVES_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "forty-thieves",
    .title = N_("Forty Thieves"),
    .summary = N_("A long, hard game with two decks, columns built in suit and one pass."),
    .group = GROUP_KLONDIKE,
    .notation_help =
        N_("d draws. w-3 moves the waste to column 3, 3-10 a run to column 10, and 3-f a "
           "card to the foundation that takes it."),
    .deck_size = 104,
    .base = {.draw = 1, .passes = 1, .suits = SUIT_COUNT},
    .autoplay = true,
    .run_limit = builder_run_limit,
};
