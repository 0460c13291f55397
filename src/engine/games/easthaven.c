#include "engine/games/builder.h"

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0}, FOUR_FOUNDATIONS(6), SEVEN_COLUMNS(0)};

static const Building BUILDING = {
    .lengths = {3, 3, 3, 3, 3, 3, 3},
    .face_down = {2, 2, 2, 2, 2, 2, 2},
    .build = BUILD_ALTERNATING,
    .lift = LIFT_RUN,
};

const Rules EASTHAVEN_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "easthaven",
    .title = N_("Easthaven"),
    .summary =
        N_("Klondike's building with Spider's stock: each deal drops a card on every column."),
    .group = GROUP_KLONDIKE,
    .notation_help = N_("d deals the stock. 3-5 moves a run from column 3 to 5, 3-5:2 exactly two "
                        "cards, and 3-f a card to its foundation."),
    .deck_size = 52,
    .base = {.passes = 1, .suits = SUIT_COUNT},
};
