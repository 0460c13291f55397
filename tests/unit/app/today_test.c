#include "app/today.h"
#include "base/memory.h"
#include "support/test.h"

/* These may never change: a date's three deals are the same in every release. */
static const char *const QUICK[] = {"tripeaks",   "golf",    "canfield", "pyramid",
                                    "spiderette", "aces-up", "easthaven"};
static const char *const LONG[] = {
    "freecell",           "yukon",       "simple-simon", "eight-off", "spider-2suits",
    "beleaguered-castle", "russian",     "seahaven",     "scorpion",  "streets-and-alleys",
    "forty-thieves",      "bakers-game", "spider-1suit"};

TEST(each_date_keeps_its_three_games_and_they_have_daily_deals) {
    Store store;
    store_open(&store, "");
    int first = date_to_day(2026, 12, 25);
    ck_assert_str_eq(today_of(&store, first).deals[1].variant.id, "golf");
    ck_assert_str_eq(today_of(&store, first).deals[2].variant.id, "spider-1suit");
    for (int day = first; day <= first + COUNT_OF(QUICK) * COUNT_OF(LONG); day++) {
        Day three = today_of(&store, day);
        ck_assert_str_eq(three.deals[0].variant.id, "klondike-draw1");
        ck_assert_str_eq(three.deals[1].variant.id, QUICK[day % COUNT_OF(QUICK)]);
        ck_assert_str_eq(three.deals[2].variant.id, LONG[day % COUNT_OF(LONG)]);
        for (int i = 0; i < DEALS_A_DAY; i++) {
            Record game = {0};
            Error error;
            ck_assert_msg(daily_game(&three.deals[i].variant, day, day, &game, &error), "%s: %s",
                          three.deals[i].variant.id, error.message);
        }
    }
    store_close(&store);
}
