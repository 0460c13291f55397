#include "play/level.h"
#include "prove/solver.h"
#include "support/test.h"
#include "support/variants.h"

static const Budget BUDGET = {.positions = UNLIMITED_POSITIONS, .memory = (size_t)64 * MEGABYTE};

/* A letter for each of the twelve numbered deals from 101 on. */
static const struct {
    VariantIndex variant;
    const char *levels;
} GRADED[] = {
    {KLONDIKE_DRAW1, "mmhhmemmhmhh"},
    {FREECELL, "hmeehmhmehmm"},
    {SPIDER_2SUITS, "mhmmmmmmmemm"},
    {TRIPEAKS, "emhhmmmmmmmm"},
};

TEST_EACH(deals_keep_their_levels, 4) {
    const Variant *variant = &VARIANTS[GRADED[_i].variant];
    LevelScale scale = {0};
    char levels[13] = "";
    for (int i = 0; i < 12; i++) {
        Deal deal = deal_numbered(variant, 101 + (uint32_t)i);
        levels[i] = LEVEL_NAMES[level_of(variant, &scale, &deal)][0];
    }
    ck_assert_str_eq(levels, GRADED[_i].levels);
}

/* If the bounds met, a search for a medium deal would never end. */
TEST_EACH(every_game_has_room_for_three_levels, STANDARD_VARIANT_COUNT) {
    LevelScale scale = {0};
    Deal deal = deal_numbered(&VARIANTS[_i], 1);
    level_of(&VARIANTS[_i], &scale, &deal);
    ck_assert_int_gt(scale.hard_from, scale.easy_up_to + 10);
}

TEST(a_deal_of_a_level_is_proved_and_of_that_level) {
    const Variant *variant = &VARIANTS[FREECELL];
    LevelScale scale = {0};
    Rng rng = {1};
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        Deal deal;
        while (!level_try(variant, level, &scale, rng_source(&rng), &BUDGET, &deal))
            continue;
        ck_assert_int_eq(level_of(variant, &scale, &deal), level);
        Board board = deal_board(variant, &deal);
        Solution solution = solve(variant, &board, &BUDGET);
        ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
        move_list_free(&solution.line);
    }
}

/* In a game that is seldom won, the winnable deals might all be easy. */
TEST_EACH(every_later_game_has_a_winnable_deal_of_each_level, GAME_COUNT - GAME_CANFIELD) {
    Variant variant = variant_default(GAMES[GAME_CANFIELD + _i]);
    LevelScale scale = {0};
    Rng rng = {1};
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        Deal deal;
        for (int tries = 0; !level_try(&variant, level, &scale, rng_source(&rng), &BUDGET, &deal);
             tries++)
            ck_assert_int_lt(tries, 1000);
        ck_assert_int_eq(level_of(&variant, &scale, &deal), level);
    }
}
