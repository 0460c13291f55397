#include "engine/games/builder.h"

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0},
                             {PILE_WASTE, 0, 2, 0},
                             {PILE_RESERVE, 0, 0, 1},
                             FOUR_FOUNDATIONS(6),
                             FOUR_COLUMNS(6)};

static const Building BUILDING = {
    .lengths = {1, 1, 1, 1},
    .reserve = 13,
    .build = BUILD_ALTERNATING,
    .lift = LIFT_RUN,
    .base = BASE_BY_CHANCE,
};

const Rules CANFIELD_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "canfield",
    .title = N_("Canfield"),
    .summary = N_("The old casino game: work through a reserve of 13, with foundations that start "
                  "at a chance rank."),
    .group = GROUP_KLONDIKE,
    .notation_help = N_("d draws. w-3 moves the waste to column 3, r-3 the reserve, 3-4 a run to "
                        "column 4, and 3-f a card to its foundation."),
    .deck_size = 52,
    .base = {.draw = 3, .suits = SUIT_COUNT},
};
