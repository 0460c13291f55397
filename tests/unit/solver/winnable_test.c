#include "base/embedded.h"
#include "solver/solver.h"
#include "solver/winnable.h"
#include "support/boards.h"
#include "support/test.h"

#include <stdio.h>

static const Budget AMPLE = {.positions = 5000000, .memory = (size_t)256 * MEGABYTE};

static void assert_winnable(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    Solution solution = solve(variant, &board, &AMPLE);
    ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
    move_list_free(&solution.line);
}

TEST_EACH(a_deal_that_is_kept_can_be_won, STANDARD_VARIANT_COUNT) {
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
static const uint64_t CHECKSUMS[FIRST_VARIANT_COUNT] = {
    [KLONDIKE_DRAW1] = 0x4C15CF2ADF87CF97U, [KLONDIKE_DRAW3] = 0xFA968885163E0E0EU,
    [VEGAS_DRAW1] = 0x4792781EE1EF1CD0U,    [VEGAS_DRAW3] = 0x7D8DB3579A577AF4U,
    [FREECELL] = 0x5866172CC8F6761EU,       [SPIDER_1SUIT] = 0x9941104C622DEC4BU,
    [SPIDER_2SUITS] = 0x4BE6E7720220ED8EU,  [SPIDER_4SUITS] = 0xA60C57637DE5AA10U,
    [PYRAMID] = 0xF7ED1C8FC0E1345AU,        [TRIPEAKS] = 0xAE34FBE9D8B505F2U,
};

/* Reads the list itself, since asking for each day in turn would read it thousands of times. */
static void read_list(const Variant *variant, uint32_t numbers[DAYS]) {
    char path[64];
    snprintf(path, sizeof path, "daily/%s.txt", variant->id);
    LineReader reader = {.rest = span_of(embedded_text(path))};
    int count = 0;
    for (Span line, word; lines_next(&reader, &line);) {
        for (int64_t number = 0; span_next_word(&line, &word);) {
            ck_assert(count < DAYS && span_to_number(word, 1, MAX_DEAL_NUMBER, &number));
            numbers[count++] = (uint32_t)number;
        }
    }
    ck_assert_int_eq(count, DAYS);
}

TEST_EACH(daily_deals_never_change, FIRST_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    uint32_t numbers[DAYS] = {0};
    read_list(variant, numbers);
    uint64_t checksum = 0;
    for (int day = 0; day < DAYS; day++) {
        Deal deal = deal_numbered(variant, numbers[day]);
        for (int i = 0; i < MAX_CARDS; i++)
            checksum = mix64(checksum + deal.cards[i]);
    }
    ck_assert_uint_eq(checksum, CHECKSUMS[_i]);
    for (int day = -1; day < 30000; day += DAYS / 3 + 1)
        ck_assert_int_eq(winnable_daily(variant, day).number, numbers[(day + DAYS) % DAYS]);
}

TEST_EACH(a_sample_of_daily_deals_can_be_won, FIRST_VARIANT_COUNT) {
    for (int day = 20000; day < 21000; day += _i == SPIDER_4SUITS ? 1000 : 250) {
        Deal deal = winnable_daily(&VARIANTS[_i], day);
        assert_winnable(&VARIANTS[_i], &deal);
    }
}
