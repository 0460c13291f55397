#include "engine/card.h"

#include <stdio.h>

static const struct {
    const char *code, *label, *word;
} RANKS[KING + 1] = {
    {"?", "?", "unknown"}, {"A", "A", "ace"},  {"2", "2", "two"},  {"3", "3", "three"},
    {"4", "4", "four"},    {"5", "5", "five"}, {"6", "6", "six"},  {"7", "7", "seven"},
    {"8", "8", "eight"},   {"9", "9", "nine"}, {"T", "10", "ten"}, {"J", "J", "jack"},
    {"Q", "Q", "queen"},   {"K", "K", "king"},
};

static const struct {
    const char *letter, *glyph, *hollow_glyph, *name;
} SUITS[SUIT_COUNT] = {
    {"C", "♣", "♧", "clubs"},
    {"D", "♦", "♢", "diamonds"},
    {"H", "♥", "♡", "hearts"},
    {"S", "♠", "♤", "spades"},
};

CardName card_code(Card card) {
    if (card == NO_CARD)
        return (CardName){"??"};
    return (CardName){{RANKS[card_rank(card)].code[0], suit_letter(card_suit(card))}};
}

CardName card_words(Card card) {
    CardName name;
    snprintf(name.text, sizeof name.text, "%s of %s", RANKS[card_rank(card)].word,
             suit_name(card_suit(card)));
    return name;
}

const char *rank_label(int rank) {
    return RANKS[rank].label;
}

char suit_letter(Suit suit) {
    return SUITS[suit].letter[0];
}

const char *suit_glyph(Suit suit) {
    return SUITS[suit].glyph;
}

const char *suit_name(Suit suit) {
    return SUITS[suit].name;
}

bool suit_take(Span *text, Suit *suit) {
    for (Suit each = CLUBS; each <= SPADES; each++) {
        if (span_take_prefix(text, SUITS[each].letter) ||
            span_take_prefix(text, SUITS[each].glyph) ||
            span_take_prefix(text, SUITS[each].hollow_glyph)) {
            /* Phones add a variation selector to a suit glyph. */
            span_take_prefix(text, "\xEF\xB8\x8E");
            span_take_prefix(text, "\xEF\xB8\x8F");
            *suit = each;
            return true;
        }
    }
    return false;
}

bool card_take(Span *text, Card *card) {
    for (int rank = ACE; rank <= KING; rank++) {
        Span rest = *text;
        Suit suit;
        if ((span_take_prefix(&rest, RANKS[rank].code) ||
             span_take_prefix(&rest, RANKS[rank].label) ||
             (rank == ACE && span_take_prefix(&rest, "1"))) &&
            suit_take(&rest, &suit)) {
            *card = card_make(rank, suit);
            *text = rest;
            return true;
        }
    }
    return false;
}

bool card_parse(Span text, Card *card) {
    return card_take(&text, card) && text.length == 0;
}
