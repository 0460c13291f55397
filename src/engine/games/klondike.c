#include "engine/games/klondike.h"

#include "base/numbers.h"
#include "engine/games/builder.h"

enum {
    POINTS_WASTE_TO_COLUMN = 5,
    POINTS_TO_FOUNDATION = 10,
    POINTS_TURN_OVER = 5,
    POINTS_FROM_FOUNDATION = -15,
    POINTS_RECYCLE = -100,
    VEGAS_STAKE = 52,
    VEGAS_PER_CARD = 5,
};

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0},
                             {PILE_WASTE, 0, 2, 0},
                             FOUR_PILES(PILE_FOUNDATION, 0, 6, 0),
                             FOUR_PILES(PILE_COLUMN, 0, 0, 1),
                             {PILE_COLUMN, 4, 8, 1},
                             {PILE_COLUMN, 5, 10, 1},
                             {PILE_COLUMN, 6, 12, 1}};

static bool scores_as_standard(const Variant *variant) {
    return !variant->vegas;
}

static void settle(Variant *variant) {
    if (variant->vegas) {
        variant->passes = variant->draw;
        variant->opening_score = -VEGAS_STAKE;
    }
}

static int points_for(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move)) /* Vegas at draw 1 has no recycle */
        return board_count(board, KLONDIKE_STOCK) == 0 && variant->draw == 1 ? POINTS_RECYCLE : 0;
    if (PILES[move.to].kind == PILE_FOUNDATION)
        return variant->vegas ? VEGAS_PER_CARD : POINTS_TO_FOUNDATION;
    if (PILES[move.from].kind == PILE_FOUNDATION)
        return variant->vegas ? -VEGAS_PER_CARD : POINTS_FROM_FOUNDATION;
    return move.from == KLONDIKE_WASTE && !variant->vegas ? POINTS_WASTE_TO_COLUMN : 0;
}

static int score(const Variant *variant, const Board *before, Move move, const Board *after) {
    int total = before->score + points_for(variant, before, move);
    if (variant->vegas)
        return total;
    bool turned = !move_is_draw(move) && after->face_down[move.from] < before->face_down[move.from];
    return max_int(total + (turned ? POINTS_TURN_OVER : 0), 0);
}

static const Building BUILDING = {
    .lengths = {1, 2, 3, 4, 5, 6, 7},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_ALTERNATING,
    .lift = LIFT_RUN,
    .take_back = true,
    .score = score,
};

const Rules KLONDIKE_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "klondike",
    .title = N_("Klondike"),
    .summary = N_("The classic: turn over the hidden cards, and build each suit from Ace to King."),
    .group = GROUP_KLONDIKE,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .options =
        {{"scoring", N_("Scoring"), N_("the way of scoring"), offsetof(Variant, vegas),
          .choices = {{.name = "standard",
                       false,
                       NULL,
                       NULL,
                       N_("Score: +10 to a foundation, +5 from waste to column, +5 for turning "
                          "a card, -15 back from a foundation, -100 for a recycle at draw 1."),
                       N_("standard")},
                      {.name = "vegas",
                       true,
                       "vegas",
                       N_("Vegas"),
                       N_("Vegas: -52 to start and +5 a card, with one pass at draw 1 and "
                          "three at draw 3."),
                       N_("Vegas")}}},
         {"draw", N_("Draw size"), N_("cards turned by a draw"), offsetof(Variant, draw),
          .choices = {{.name = "1", 1, "-draw1", N_("draw 1"), N_("A draw turns one card.")},
                      {.name = "3", 3, "-draw3", N_("draw 3"), N_("A draw turns three cards.")}}},
         {PASSES_OPTION({.name = "unlimited", 0, NULL, NULL, RULE_UNLIMITED_PASSES, N_("no limit")},
                        ONE_PASS, TWO_PASSES,
                        {.name = "3", 3, "-3passes", N_("3 passes"), RULE_THREE_PASSES}),
          .applies = scores_as_standard,
          .why_not = N_("Vegas always has one pass at draw 1 and three at draw 3")}},
    .scored = true,
    .kings_only = true,
    .settle = settle,
};
