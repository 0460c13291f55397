#include "app/daily.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "prove/solver.h"
#include "store/date.h"
#include "support/boards.h"
#include "support/players.h"
#include "support/test.h"

static const Budget AMPLE = {.positions = 5000000, .memory = (size_t)256 * MEGABYTE};

static void assert_winnable(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    Solution solution = solve(variant, &board, &AMPLE);
    ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
    move_list_free(&solution.line);
}

static bool deal_proved(const Variant *variant, Rng *rng, Deal *deal) {
    *deal = deal_random(variant, rng_source(rng));
    return winnable_prove(variant, deal, &AMPLE);
}

TEST_EACH(a_deal_that_is_kept_can_be_won, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {1};
    Deal deal;
    for (int tries = 0; !deal_proved(variant, &rng, &deal); tries++)
        ck_assert_int_lt(tries, variant_is_standard(variant) ? 100 : 10000);
    assert_winnable(variant, &deal);
}

TEST(a_lost_deal_is_not_kept) {
    const Variant *variant = &VARIANTS[PYRAMID];
    Rng rng = {1};
    int kept = 0;
    for (int i = 0; i < 20; i++) {
        Deal deal;
        if (deal_proved(variant, &rng, &deal)) {
            assert_winnable(variant, &deal);
            kept++;
        }
    }
    ck_assert(kept > 0 && kept < 20);
}

enum { MOST_DAYS = 1461 };

/* If these no longer match, the daily deals have changed. Put the deals back. */
static const struct {
    const char *id;
    int days;
    uint64_t checksum;
} LISTS[] = {
    {"klondike-draw1", 1461, 0x4C15CF2ADF87CF97U},
    {"klondike-draw3", 1461, 0xFA968885163E0E0EU},
    {"vegas-draw1", 1461, 0x4792781EE1EF1CD0U},
    {"vegas-draw3", 1461, 0x7D8DB3579A577AF4U},
    {"freecell", 1461, 0x5866172CC8F6761EU},
    {"spider-1suit", 1461, 0x9941104C622DEC4BU},
    {"spider-2suits", 1461, 0x4BE6E7720220ED8EU},
    {"spider-4suits", 1461, 0xA60C57637DE5AA10U},
    {"pyramid", 1461, 0xF7ED1C8FC0E1345AU},
    {"tripeaks", 1461, 0xAE34FBE9D8B505F2U},
    {"golf", 1461, 0x631D2F9E069BD922U},
    {"yukon", 1461, 0xB987188992499625U},
    {"bakers-game", 1461, 0x4FC524DF083D7D55U},
    {"forty-thieves", 731, 0x4E4C0C585CD28E68U},
    {"canfield", 1461, 0x807FEC98CD4108D4U},
    {"russian", 1461, 0x68D1026A7703BA5CU},
    {"eight-off", 1461, 0x991AE4E51243F083U},
    {"seahaven", 1461, 0xCAAB2938F0620FF7U},
    {"beleaguered-castle", 1461, 0x6C97E2495A3ADB4EU},
    {"streets-and-alleys", 1461, 0x3A55D020D3BCA4F6U},
    {"simple-simon", 1461, 0xC7B01D12A01B613DU},
    {"spiderette", 1461, 0x8FA6BF19142F5527U},
    {"easthaven", 1461, 0x6D9387B48CB4D683U},
    {"scorpion", 1461, 0x1FDACA1D80B3A85FU},
    {"aces-up", 1461, 0xF9561AFCD9168D83U},
};

/* Reads the list itself, since asking for each day in turn would read it thousands of times. */
static int read_list(const char *folder, const Variant *variant, uint32_t numbers[MOST_DAYS]) {
    LineReader reader = {.rest = span_of(embedded_file(folder, variant->id))};
    int count = 0;
    for (Span line, word; lines_next(&reader, &line);) {
        for (int64_t number = 0; span_next_word(&line, &word);) {
            ck_assert(count < MOST_DAYS && span_to_number(word, 1, MAX_DEAL_NUMBER, &number));
            numbers[count++] = (uint32_t)number;
        }
    }
    return count;
}

TEST_EACH(daily_deals_never_change, COUNT_OF(LISTS)) {
    const Variant *variant = variant_named(LISTS[_i].id);
    uint32_t numbers[MOST_DAYS] = {0};
    int days = read_list("daily", variant, numbers);
    ck_assert(days > 0 && days == LISTS[_i].days);
    uint64_t checksum = 0;
    for (int day = 0; day < days; day++) {
        Deal deal = deal_numbered(variant, numbers[day]);
        for (int i = 0; i < MAX_CARDS; i++)
            checksum = mix64(checksum + deal.cards[i]);
    }
    ck_assert_uint_eq(checksum, LISTS[_i].checksum);
    for (int day = FIRST_FAIR_DAY - 1; day > -days; day -= days / 3 + 1)
        ck_assert_int_eq(daily_deal(variant, day).number, numbers[wrap_int(day, days)]);
}

TEST_EACH(a_sample_of_daily_deals_can_be_won, COUNT_OF(LISTS)) {
    for (int day = 20000; day < FIRST_FAIR_DAY; day += _i == SPIDER_4SUITS ? 1000 : 250) {
        Deal deal = daily_deal(variant_named(LISTS[_i].id), day);
        assert_winnable(variant_named(LISTS[_i].id), &deal);
    }
}

static bool hides_cards(const Variant *variant) {
    Board board = board_numbered(variant, 1);
    return board_total_face_down(&board) > 0;
}

/* If this no longer matches, the daily deals have changed. Put the deals back. */
TEST(fair_deals_never_change) {
    uint64_t checksum = 0;
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        const Variant *variant = variant_named(LISTS[i].id);
        uint32_t numbers[MOST_DAYS] = {0};
        int days = embedded_file("fair", variant->id) ? read_list("fair", variant, numbers) : 0;
        ck_assert(days == 0 || days > 730);
        for (int day = 0; day < days; day++)
            checksum = mix64(checksum + numbers[day]);
        for (int day = 0; days > 0 && day < 2000; day += 365)
            ck_assert_int_eq(daily_deal(variant, FIRST_FAIR_DAY + day).number, numbers[day % days]);
    }
    ck_assert_uint_eq(checksum, 0xDE1FDF148C1506CBU);
    ck_assert_int_eq(FIRST_FAIR_DAY, date_to_day(2027, 1, 4));
}

TEST_EACH(the_hints_win_the_first_fair_deal, COUNT_OF(LISTS)) {
    const Variant *variant = variant_named(LISTS[_i].id);
    Game game =
        game_by_hints(variant, (int)daily_deal(variant, FIRST_FAIR_DAY).number, MAX_GAME_MOVES);
    ck_assert(game_is_won(&game) || !hides_cards(variant));
    game_free(&game);
}

TEST(every_standard_variant_has_its_list_pinned) {
    ck_assert_int_eq(COUNT_OF(LISTS), STANDARD_VARIANT_COUNT);
}

TEST(a_variant_without_daily_deals_says_why) {
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        ck_assert_ptr_null(daily_refusal(variant_named(LISTS[i].id)));
    assert_contains(daily_refusal(variant_named("freecell-2cells")), "standard rules");
    Variant newcomer = {.rules = GAMES[0], .id = "newcomer"};
    assert_contains(daily_refusal(&newcomer), "no daily deals");
}
