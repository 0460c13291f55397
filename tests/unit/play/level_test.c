#include "base/memory.h"
#include "play/level.h"
#include "support/players.h"
#include "support/test.h"
#include "support/variants.h"

static const Budget BUDGET = {.memory = (size_t)64 * MEGABYTE};

static const char *const IDS[] = {"klondike-draw1", "klondike-draw3", "freecell", "pyramid",
                                  "tripeaks",       "easthaven",      "canfield", "seahaven"};

TEST_EACH(the_hints_win_a_deal_of_each_level_and_careless_play_only_an_easy_one, COUNT_OF(IDS)) {
    const Variant *variant = variant_named(IDS[_i]);
    Player player = player_open(variant, &BUDGET);
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        int number = 0;
        Deal deal;
        do {
            ck_assert_int_lt(number, 500);
            deal = deal_numbered(variant, ++number);
        } while (!level_holds(&player, &deal, level));
        for (Level other = LEVEL_EASY; other <= LEVEL_HARD; other++)
            ck_assert(other == level || !level_holds(&player, &deal, other));
        int careless = level_careless_wins(&player, &deal, CARELESS_GAMES);
        ck_assert((careless >= CARELESS_GAMES - 1) == (level == LEVEL_EASY));
        ck_assert(level != LEVEL_HARD || careless == 0);
        Game game = game_by_hints(variant, number, MAX_GAME_MOVES);
        ck_assert(game_is_won(&game));
        game_free(&game);
    }
    player_close(&player);
}
