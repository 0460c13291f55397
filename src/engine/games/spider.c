#include "engine/games/spider.h"

#include "engine/games/builder.h"

enum { POINTS_AT_START = 500, POINTS_PER_RUN = 100 };

static const Pile PILES[] = {{PILE_STOCK, 0, 0, 0},
                             {PILE_RUNS, 0, 4, 0},
                             FOUR_PILES(PILE_COLUMN, 0, 0, 1),
                             FOUR_PILES(PILE_COLUMN, 4, 0, 1),
                             {PILE_COLUMN, 8, 16, 1},
                             {PILE_COLUMN, 9, 18, 1}};

static int score(const Variant *variant, const Board *before, Move move, const Board *after) {
    (void)variant;
    (void)move;
    int runs = (board_count(after, SPIDER_RUNS) - board_count(before, SPIDER_RUNS)) / KING;
    return before->score - 1 + runs * POINTS_PER_RUN;
}

static const Building BUILDING = {
    .lengths = {6, 6, 6, 6, 5, 5, 5, 5, 5, 5},
    .face_down = {5, 5, 5, 5, 4, 4, 4, 4, 4, 4},
    .build = BUILD_ANY_SUIT,
    .lift = LIFT_SUIT_RUN,
    .fill_before_deal = true,
    .score = score,
};

const Rules SPIDER_RULES = {
    BUILT_GAME(PILES, BUILDING),
    .name = "spider",
    .title = N_("Spider"),
    .summary = N_("Sort two decks into runs of one suit, King down to Ace."),
    .group = GROUP_SPIDER,
    .help = N_("Score: 500 to start, -1 a move, +100 a run."),
    .deck_size = 104,
    .base = {.passes = 1, .opening_score = POINTS_AT_START},
    .options =
        {{"suits", N_("Suits"), N_("the number of suits"), offsetof(Variant, suits),
          .choices = {{.name = "1", 1, "-1suit", N_("1 suit"), N_("The two decks are all spades.")},
                      {.name = "2",
                       2,
                       "-2suits",
                       N_("2 suits"),
                       N_("The two decks are half spades and half hearts.")},
                      {.name = "4",
                       4,
                       "-4suits",
                       N_("4 suits"),
                       N_("The two decks have all four suits.")}}},
         {RELAXED_OPTION(RULE_DEAL_WHEN_FILLED, RULE_DEAL_AT_ANY_TIME)}},
    .scored = true,
};
