#include "solver/solver.h"
#include "solver/winnable.h"
#include "support/boards.h"
#include "support/test.h"

static const Budget AMPLE = {.positions = 5000000, .memory = (size_t)256 * MEGABYTE};

static void assert_winnable(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    Solution solution = solve(variant, &board, &AMPLE);
    ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
    move_list_free(&solution.line);
}

TEST_EACH(a_deal_that_is_kept_can_be_won, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {1};
    Deal deal;
    for (int tries = 0; !winnable_try(variant, rng_source(&rng), &AMPLE, &deal); tries++)
        ck_assert_int_lt(tries, 100);
    assert_winnable(variant, &deal);
}

TEST(a_lost_deal_is_not_kept) {
    const Variant *variant = &VARIANTS[PYRAMID];
    Rng rng = {1};
    int kept = 0;
    for (int i = 0; i < 20; i++) {
        Deal deal;
        if (winnable_try(variant, rng_source(&rng), &AMPLE, &deal)) {
            assert_winnable(variant, &deal);
            kept++;
        }
    }
    ck_assert(kept > 0 && kept < 20);
}

enum { DAYS = 1461 };

/* If these no longer match, the daily deals have changed. Put the deals back. */
static const uint64_t CHECKSUMS[VARIANT_COUNT] = {
    [KLONDIKE_DRAW1] = 0x4C15CF2ADF87CF97U, [KLONDIKE_DRAW3] = 0xFA968885163E0E0EU,
    [VEGAS_DRAW1] = 0x4792781EE1EF1CD0U,    [VEGAS_DRAW3] = 0x7D8DB3579A577AF4U,
    [FREECELL] = 0x5866172CC8F6761EU,       [SPIDER_1SUIT] = 0x9941104C622DEC4BU,
    [SPIDER_2SUITS] = 0x4BE6E7720220ED8EU,  [SPIDER_4SUITS] = 0xA60C57637DE5AA10U,
    [PYRAMID] = 0xF7ED1C8FC0E1345AU,        [TRIPEAKS] = 0xAE34FBE9D8B505F2U,
};

TEST_EACH(daily_deals_never_change, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    uint64_t checksum = 0;
    uint32_t previous = 0;
    for (int day = 0; day < DAYS; day++) {
        Deal deal = winnable_daily(variant, day);
        ck_assert_uint_gt(deal.number, previous);
        previous = deal.number;
        for (int i = 0; i < MAX_CARDS; i++)
            checksum = mix64(checksum + deal.cards[i]);
    }
    ck_assert_uint_eq(checksum, CHECKSUMS[_i]);
    ck_assert_uint_eq(winnable_daily(variant, -1).number, previous);
    ck_assert_uint_eq(winnable_daily(variant, DAYS).number, winnable_daily(variant, 0).number);
}

TEST_EACH(a_sample_of_daily_deals_can_be_won, VARIANT_COUNT) {
    for (int day = 20000; day < 21000; day += _i == SPIDER_4SUITS ? 1000 : 250) {
        Deal deal = winnable_daily(&VARIANTS[_i], day);
        assert_winnable(&VARIANTS[_i], &deal);
    }
}
