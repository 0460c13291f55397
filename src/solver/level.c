#include "solver/level.h"

#include "solver/level_players.h"
#include "solver/winnable.h"

#include <stdlib.h>

/* Levels are places among the variant's first numbered deals, so every game has all three. */
enum { YARDSTICK_DEALS = 30, EASY_PLACES = 6, HARD_PLACES = 10 };

static int difficulty(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    int total = 0;
    for (int player = 0; player < LEVEL_PLAYERS; player++)
        total += level_player_shortfall(variant, &board, player);
    return total;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static LevelScale measure_scale(const Variant *variant) {
    int grades[YARDSTICK_DEALS];
    for (int i = 0; i < YARDSTICK_DEALS; i++) {
        Deal deal = deal_numbered(variant, i + 1);
        grades[i] = difficulty(variant, &deal);
    }
    qsort(grades, YARDSTICK_DEALS, sizeof *grades, ascending);
    return (LevelScale){true, grades[EASY_PLACES - 1], grades[YARDSTICK_DEALS - HARD_PLACES]};
}

Level level_of(const Variant *variant, LevelScale *scale, const Deal *deal) {
    if (!scale->measured)
        *scale = measure_scale(variant);
    int grade = difficulty(variant, deal);
    if (grade <= scale->easy_up_to)
        return LEVEL_EASY;
    return grade < scale->hard_from ? LEVEL_MEDIUM : LEVEL_HARD;
}

bool level_try(const Variant *variant, Level level, LevelScale *scale, RandomSource source,
               const Budget *budget, Deal *deal) {
    *deal = deal_random(variant, source);
    return (level <= LEVEL_ANY || level_of(variant, scale, deal) == level) &&
           winnable_prove(variant, deal, budget);
}
