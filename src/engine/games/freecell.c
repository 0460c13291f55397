#include "engine/games/freecell.h"

#include "engine/games/builder.h"

enum { DECK_SIZE = 52, LONG_COLUMNS = 4, SHORT_LENGTH = 6 };

static const Pile PILES[] = {FOUR_PILES(PILE_CELL, 0, 0, 0), FOUR_PILES(PILE_FOUNDATION, 0, 8, 0),
                             FOUR_PILES(PILE_COLUMN, 0, 0, 1), FOUR_PILES(PILE_COLUMN, 4, 0, 1)};

static const Building ALTERNATING = {
    .lengths = {7, 7, 7, 7, 6, 6, 6, 6},
    .build = BUILD_ALTERNATING,
    .lift = LIFT_SINGLY,
};

static const Building IN_SUIT = {
    .lengths = {7, 7, 7, 7, 6, 6, 6, 6},
    .build = BUILD_IN_SUIT,
    .lift = LIFT_SINGLY,
};

/* Microsoft's generator, and how FreeCell Pro reads it for the numbers past Microsoft's. */
static uint32_t next_random(int64_t number, uint32_t *state) {
    *state = 214013 * *state + 2531011;
    uint32_t high = *state >> 16;
    return number > UINT32_MAX ? high + 1 : number > INT32_MAX ? high | 0x8000 : high & 0x7FFF;
}

static void number_deal(int64_t number, Card *cards) {
    Card deck[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = (Card)(card_make(ACE, CLUBS) + i);
    uint32_t state = (uint32_t)number;
    for (int dealt = 0; dealt < DECK_SIZE; dealt++) {
        int left = DECK_SIZE - dealt;
        int pick = (int)next_random(number, &state) % left;
        /* Microsoft deals across the columns; the notation lists them one by one. */
        int column = dealt % FREECELL_COLUMNS;
        int column_start = column * SHORT_LENGTH + (column < LONG_COLUMNS ? column : LONG_COLUMNS);
        cards[column_start + dealt / FREECELL_COLUMNS] = deck[pick];
        deck[pick] = deck[left - 1];
    }
}

/* All that the two games have in common. */
/* clang-format off */
#define CELL_GAME \
    .group = GROUP_OPEN, \
    .notation_help = N_("Standard notation works too: 3a a5 58 5h 25v8."), \
    .deck_size = DECK_SIZE, \
    .base = {.suits = SUIT_COUNT}, \
    .options = {{"cells", N_("Cells"), N_("the number of cells"), offsetof(Variant, cells), .house_rule = true, \
        .choices = { \
            {.name = "4", 4, NULL, NULL, N_("Each of the four cells holds one card.")}, \
            {.name = "3", 3, "-3cells", N_("3 cells"), N_("There are three cells, of one card each.")}, \
            {.name = "2", 2, "-2cells", N_("2 cells"), N_("There are two cells, of one card each.")}, \
            {.name = "1", 1, "-1cell", N_("1 cell"), N_("There is one cell, which holds one card.")}}}}, \
    .autoplay = true, \
    .number_deal = number_deal, \
    .run_limit = builder_run_limit
/* clang-format on */

const Rules FREECELL_RULES = {
    BUILT_GAME(PILES, ALTERNATING),
    CELL_GAME,
    .name = "freecell",
    .title = N_("FreeCell"),
    .summary = N_("Every card is in view, four cells give room, and nearly every deal can be won."),
};

const Rules BAKERS_GAME_RULES = {
    BUILT_GAME(PILES, IN_SUIT),
    CELL_GAME,
    .name = "bakers-game",
    .title = N_("Baker's Game"),
    .summary = N_("FreeCell made harder: cards go only on their own suit."),
};
