/* Playing cards and their names. */
#pragma once

#include "base/span.h"

/* rank * 4 + suit, so every card is below CARD_LIMIT. */
typedef uint8_t Card;

typedef enum { CLUBS, DIAMONDS, HEARTS, SPADES } Suit;

enum { SUIT_COUNT = 4, ACE = 1, JACK = 11, QUEEN = 12, KING = 13, CARD_LIMIT = 56 };

/* No card at all, or in a view one that the player cannot see. Its rank is 0. */
enum { NO_CARD = 0 };

typedef struct {
    char text[3];
} CardName;

static inline Card card_make(int rank, Suit suit) {
    return (Card)(rank * SUIT_COUNT + (int)suit);
}

static inline int card_rank(Card card) {
    return card / SUIT_COUNT;
}

static inline Suit card_suit(Card card) {
    return (Suit)(card % SUIT_COUNT);
}

static inline bool suit_is_red(Suit suit) {
    return suit == DIAMONDS || suit == HEARTS;
}

static inline bool card_is_red(Card card) {
    return suit_is_red(card_suit(card));
}

CardName card_code(Card card);     /* "TH"; "??" for NO_CARD */
const char *card_label(Card card); /* "10♥" */
const char *card_name(Card card);  /* "ten of hearts" */

const char *rank_label(int rank); /* as printed on a card: "A", "10" */
char suit_letter(Suit suit);
const char *suit_glyph(Suit suit);

/* Each takes its item off the front of `text`, in either case, with "10", "1" for an Ace and suit
 * glyphs allowed. On failure `text` is untouched. */
bool suit_take(Span *text, Suit *suit);
bool card_take(Span *text, Card *card);

/* Reads a span that is one card and nothing else. */
bool card_parse(Span text, Card *card);
