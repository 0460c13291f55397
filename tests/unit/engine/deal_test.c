#include "base/chacha.h"
#include "engine/record_text.h"
#include "os/entropy.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

enum { DECK = 52, SHUFFLES = 20000 };

/* How many standard deviations the table of card against place is from uniform. */
static double unevenness(Deal (*shuffle)(const Variant *, RandomSource), RandomSource source,
                         int shuffles) {
    static int seen[CARD_LIMIT][DECK];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < shuffles; i++) {
        Deal deal = shuffle(&VARIANTS[KLONDIKE_DRAW1], source);
        for (int place = 0; place < DECK; place++)
            seen[deal.cards[place]][place]++;
    }
    double expected = (double)shuffles / DECK, chi_square = 0, freedom = (DECK - 1) * (DECK - 1);
    for (int card = card_make(ACE, CLUBS); card < CARD_LIMIT; card++)
        for (int place = 0; place < DECK; place++)
            chi_square += pow(seen[card][place] - expected, 2) / expected;
    return fabs(chi_square * (DECK - 1) / DECK - freedom) / sqrt(2 * freedom);
}

/* The classic mistake: swapping each card with any other. */
static Deal naive_shuffle(const Variant *variant, RandomSource source) {
    Deal deal = deal_in_order(variant);
    for (int i = 0; i < DECK; i++) {
        int other = random_below(source, DECK);
        Card card = deal.cards[i];
        deal.cards[i] = deal.cards[other];
        deal.cards[other] = card;
    }
    return deal;
}

TEST(the_shuffle_is_even_and_a_biased_one_is_caught) {
    Rng rng = {1};
    ck_assert_double_lt(unevenness(deal_shuffled, rng_source(&rng), SHUFFLES), 4);
    ck_assert_double_gt(unevenness(naive_shuffle, rng_source(&rng), SHUFFLES), 20);
}

/* The one unseeded test: a fair source fails it less than once in a billion runs. */
TEST(the_systems_source_shuffles_evenly) {
    ck_assert_double_lt(unevenness(deal_random, entropy_source(), 2000), 7);
}

/* The first two blocks of the key stream for a key of zeros, in appendix A.1 of RFC 8439. */
TEST(the_shuffle_of_a_code_is_chacha20) {
    ChaCha chacha = {0};
    RandomSource source = chacha_source(&chacha);
    uint64_t words[9];
    for (int i = 0; i < 9; i++)
        words[i] = source.next(source.context);
    ck_assert(words[0] == 0x903DF1A0ADE0B876U && words[7] == 0x8665EEB269B687C3U);
    ck_assert(words[8] == 0x7A385155BEE7079FU);
}

TEST(a_code_never_changes_and_may_be_typed_loosely) {
    static const char *const SPELLINGS[] = {"K70M-2XWD-1HTA", " k7om2xwdlhta", "K70M–2XWD 1HTA"};
    for (int i = 0; i < 3; i++) {
        Deal deal;
        Error error;
        ck_assert_msg(
            deal_parse_name(&VARIANTS[KLONDIKE_DRAW1], span_of(SPELLINGS[i]), &deal, &error), "%s",
            error.message);
        ck_assert_str_eq(deal_name(&deal).text, SPELLINGS[0]);
        Text cards = {0};
        deal_format(&deal, 0, 12, &cards);
        ck_assert_str_eq(cards.bytes, "JH 2C 8C JC 9H 7S 4S 5C 9S 2H 7D KD");
        text_free(&cards);
    }
}

TEST(a_code_with_a_wrong_character_or_two_swapped_is_refused) {
    Rng rng = {5};
    uint64_t code;
    for (int round = 0; round < 2000; round++) {
        DealName right = deal_code_format(deal_code_random(rng_source(&rng))), typed = right;
        ck_assert(deal_code_parse(span_of(right.text), &code, &(Error){""}));
        int at = rng_below(&rng, 3) * 5 + rng_below(&rng, 4),
            other = rng_below(&rng, 3) * 5 + rng_below(&rng, 4);
        typed.text[at] = right.text[other];
        if (round % 2)
            typed.text[other] = right.text[at];
        ck_assert_int_eq(deal_code_parse(span_of(typed.text), &code, &(Error){""}),
                         right.text[at] == right.text[other]);
    }
}

TEST_EACH(a_random_deal_keeps_a_name_that_deals_it_again, STANDARD_VARIANT_COUNT) {
    Rng rng = {(uint64_t)_i};
    Record record = {.variant = VARIANTS[_i], .deal = deal_random(&VARIANTS[_i], rng_source(&rng))},
           loaded;
    Text text = {0};
    record_export(&record, &text);
    ck_assert(record_import(text_span(&text), &loaded, &(Error){""}));
    Deal again;
    ck_assert(deal_parse_name(&VARIANTS[_i], span_of(deal_name(&loaded.deal).text), &again,
                              &(Error){""}));
    ck_assert(deal_equal(&again, &record.deal));
    record_free(&loaded);
    text_free(&text);
}

static uint64_t next_listed(void *cursor) {
    return *(*(const uint64_t **)cursor)++;
}

TEST(words_that_would_bias_the_result_are_drawn_again) {
    const uint64_t words[] = {0, 5}, *cursor = words; /* 2^64 leaves 1 over when divided by 3 */
    ck_assert_int_eq(random_below((RandomSource){next_listed, &cursor}, 3), 2);
}

TEST(numbered_deals_never_change) {
    Table table = table_read("numbered-deals.tsv");
    ck_assert_int_ge(table.count, FIRST_VARIANT_COUNT);
    for (int i = 0; i < table.count; i++) {
        const Variant *variant = variant_named(table.rows[i][0]);
        int64_t number;
        ck_assert(span_to_number(span_of(table.rows[i][1]), 1, MAX_DEAL_NUMBER, &number));
        Board numbered = board_numbered(variant, (uint32_t)number),
              listed = board_from_deal(variant, table.rows[i][2]);
        ck_assert(board_same_cards(&numbered, &listed));
    }
    table_free(&table);
}

static const char *const MIDDLE =
    " 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AD 2D 3D 4D 5D "
    "6D 7D 8D 9D TD JD QD KD AC 2C 3C 4C 5C 6C 7C 8C 9C JC QC KC ";

static Error parse(const char *first, const char *last) {
    Text text = {0};
    text_addf(&text, "%s%s%s", first, MIDDLE, last);
    Deal deal;
    Error error = {"accepted"};
    deal_parse(&VARIANTS[KLONDIKE_DRAW1], text_span(&text), &deal, &error);
    text_free(&text);
    return error;
}

TEST(cards_may_be_typed_as_people_do) {
    ck_assert_str_eq(parse("a♠,\r\n2s,", "\t10♣\xEF\xB8\x8F").message, "accepted");
    ck_assert_str_eq(parse("1S 2S", "10C").message, "accepted");
}

TEST(a_bad_deal_names_its_cards) {
    ck_assert_str_eq(parse("AS AS", "TC").message, "not a full deck: repeated: AS; missing: 2S");
    ck_assert_str_eq(parse("AS 2S", "").message,
                     "not a full deck: 51 cards instead of 52; missing: TC");
    ck_assert_str_eq(parse("AS 11S", "TC").message, "'11S' is not a card");
}
