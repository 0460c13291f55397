#include "engine/deal.h"

#include "base/chacha.h"
#include "base/language.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CARDS_NAMED = 6 };

const char *const LEVEL_NAMES[LEVEL_COUNT] = {"", "any", "easy", "medium", "hard"};

Deal deal_in_order(const Variant *variant) {
    Deal deal = {0};
    /* Counting down from spades gives Spider its spades, then its hearts. */
    for (int i = 0; i < variant->rules->deck_size; i++)
        deal.cards[i] = card_make(i % KING + 1, (Suit)(SPADES - i / KING % variant->suits));
    return deal;
}

static Deal as_written(const Rules *rules, Deal deal) {
    if (rules->order_deal)
        rules->order_deal(rules, deal.cards);
    return deal;
}

Deal deal_shuffled(const Variant *variant, RandomSource source) {
    Deal deal = deal_in_order(variant);
    random_shuffle(source, deal.cards, variant->rules->deck_size);
    return as_written(variant->rules, deal);
}

static Deal deal_coded(const Variant *variant, uint64_t code) {
    Deal deal = deal_shuffled(variant, chacha_source(&(ChaCha){.seed = code}));
    deal.code = code;
    return deal;
}

Deal deal_random(const Variant *variant, RandomSource source) {
    enum { MICROSOFT_DEALS = 1000000 };
    return variant->rules->number_deal
               ? deal_numbered(variant, 1 + random_below(source, MICROSOFT_DEALS))
               : deal_coded(variant, deal_code_random(source));
}

Deal deal_numbered(const Variant *variant, int64_t number) {
    Deal deal = {0};
    Rng rng = {(uint64_t)number};
    if (variant->rules->number_deal)
        variant->rules->number_deal(number, deal.cards);
    else
        deal = deal_shuffled(variant, rng_source(&rng));
    deal.number = number;
    return deal;
}

DealName deal_name(const Deal *deal) {
    DealName name = deal->code ? deal_code_format(deal->code) : (DealName){""};
    if (deal->number)
        snprintf(name.text, sizeof name.text, "%lld", (long long)deal->number);
    return name;
}

int64_t deal_last_number(const Rules *rules) {
    return rules->number_deal ? (INT64_C(1) << 33) - 1 : MAX_DEAL_NUMBER;
}

static bool parse_number(const Rules *rules, Span text, int64_t *number, Error *error) {
    return span_to_number(span_trim(text), 1, deal_last_number(rules), number) ||
           error_set(error, _("%s's deals are numbered from 1 to %lld, not '%s'"), _(rules->title),
                     (long long)deal_last_number(rules), excerpt_of(text).text);
}

bool deal_parse_name(const Variant *variant, Span text, Deal *deal, Error *error) {
    int64_t number = 0;
    uint64_t code = 0;
    bool valid = deal_code_is_meant(text) ? deal_code_parse(text, &code, error)
                                          : parse_number(variant->rules, text, &number, error);
    if (valid && deal)
        *deal = code ? deal_coded(variant, code) : deal_numbered(variant, number);
    return valid;
}

/* The cards whose surplus has the given sign. */
static Phrase name_cards(const int *surplus, int sign) {
    Text cards = {0};
    int named = 0;
    for (int card = 0; card < CARD_LIMIT; card++)
        if (surplus[card] * sign > 0 && named++ < MAX_CARDS_NAMED)
            text_add_sentence(&cards, "%s", card_code((Card)card).text);
    int more = named - MAX_CARDS_NAMED;
    if (more > 0)
        /* TRANSLATORS: Ends a list of cards. */
        text_addf(&cards, P_(" and %d more", " and %d more", more), more);
    return phrase_from(&cards);
}

/* `surplus` comes in as the number of times that each card was listed. */
static bool check_deck(const Variant *variant, int *surplus, int listed, Error *error) {
    int size = variant->rules->deck_size;
    Deal deck = deal_in_order(variant);
    for (int i = 0; i < size; i++)
        surplus[deck.cards[i]]--;
    Text faults = {0};
    if (listed != size)
        text_addf(&faults, P_("%d card instead of %d", "%d cards instead of %d", listed), listed,
                  size);
    for (int sign = 1; sign >= -1; sign -= 2) {
        Phrase cards = name_cards(surplus, sign);
        if (!*cards.text)
            continue;
        text_add(&faults, faults.length ? _("; ") : "");
        /* TRANSLATORS: A fault of a deck, and a list of cards such as "AS 2S". */
        text_addf(&faults,
                  sign < 0                       ? _("missing: %s")
                  : variant->suits == SUIT_COUNT ? _("repeated: %s")
                                                 : _("too many of %s"),
                  cards.text);
    }
    return !faults.bytes || error_set(error, _("not a full deck: %s"), phrase_from(&faults).text);
}

bool deal_parse_card(Span word, Card *card, Error *error) {
    if (card_parse(word, card))
        return true;
    if (word.start[0] == '{' || word.start[0] == '[')
        return error_set(error, _("JSON is not read; list the cards, such as 'AS TH 2C', with the "
                                  "columns first and then any stock"));
    return error_set(error, _("'%s' is not a card"), excerpt_of(word).text);
}

bool deal_gather(Span line, Text *list, Error *error) {
    Card card;
    for (Span word; span_next_word(&line, &word);) {
        if (!deal_parse_card(word, &card, error))
            return false;
        text_addf(list, "%s ", card_code(card).text);
    }
    return true;
}

bool deal_parse(const Variant *variant, Span text, Deal *deal, Error *error) {
    Deal parsed = {0};
    int times[CARD_LIMIT] = {0};
    int listed = 0;
    for (Span word; span_next_word(&text, &word); listed++) {
        Card card;
        if (!deal_parse_card(word, &card, error))
            return false;
        times[card]++;
        if (listed < MAX_CARDS)
            parsed.cards[listed] = card;
    }
    if (!check_deck(variant, times, listed, error))
        return false;
    *deal = as_written(variant->rules, parsed);
    return true;
}

void deal_format(const Deal *deal, int first, int count, Text *out) {
    for (int i = 0; i < count; i++) {
        text_add(out, i ? " " : "");
        text_add(out, card_code(deal->cards[first + i]).text);
    }
}

bool deal_equal(const Deal *a, const Deal *b) {
    return memcmp(a->cards, b->cards, sizeof a->cards) == 0 &&
           memcmp(a->ends, b->ends, sizeof a->ends) == 0;
}

Board deal_board(const Variant *variant, const Deal *deal) {
    Board board = {0};
    if (!deal_is_position(deal)) {
        variant->rules->deal(variant, deal->cards, &board);
        return board;
    }
    memcpy(board.cards, deal->cards, sizeof board.cards);
    memcpy(board.ends, deal->ends, sizeof board.ends);
    return board;
}

bool deal_hides_cards(const Variant *variant) {
    Deal deck = deal_in_order(variant);
    Board board = deal_board(variant, &deck);
    return board_total_face_down(&board) > 0;
}
