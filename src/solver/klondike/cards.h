/* Sets of cards as bit masks, numbered so that each rule of Klondike is a shift.
 *
 * A rank takes four bits, from the Aces up. Within it the two cards of one colour, the twins, are
 * neighbours, and the colours swap places from rank to rank. So the two cards that a card can sit
 * on, its parents, are the pair four bits above its own pair. */
#pragma once

#include "engine/card.h"

typedef uint64_t Cards;

enum { DECK_BITS = 52, RANK_BITS = 4 };

#define ALL_CARDS ((Cards)0xFFFFFFFFFFFFF)
#define ACES ((Cards)0xF)
#define KINGS (ACES << (DECK_BITS - RANK_BITS))
#define FIRST_TWINS ((Cards)0x5555555555555)

static inline int bit_of_card(Card card) {
    int rank = card_rank(card) - ACE;
    return rank * RANK_BITS + 2 * (card_is_red(card) ^ (rank & 1)) + (card_suit(card) >= HEARTS);
}

static inline Cards cards_only(int bit) {
    return (Cards)1 << bit;
}

static inline bool cards_have(Cards cards, int bit) {
    return cards >> bit & 1;
}

/* These three need a set that is not empty. */
static inline int cards_lowest(Cards cards) {
    return __builtin_ctzll(cards);
}

static inline int cards_highest(Cards cards) {
    return 63 - __builtin_clzll(cards);
}

static inline int cards_take_lowest(Cards *cards) {
    int bit = cards_lowest(*cards);
    *cards &= *cards - 1;
    return bit;
}

/* Spelled out, since without a flag for the processor the builtin is a call. */
static inline int cards_count(Cards cards) {
    cards -= cards >> 1 & 0x5555555555555555;
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333);
    return (int)(((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/* The constant is a table of the bits in each hexadecimal digit. */
static inline int cards_count_kings(Cards cards) {
    return (int)(0x4332322132212110 >> (cards >> (DECK_BITS - RANK_BITS)) * 4 & 7);
}

static inline Cards cards_pair(int bit) {
    return (Cards)3 << (bit & ~1);
}

/* Both twins of every pair that the set touches. */
static inline Cards cards_with_twins(Cards cards) {
    return ((cards | cards >> 1) & FIRST_TWINS) * 3;
}

/* Both twins of every pair that has more cards in `more` than in `fewer`. */
static inline Cards cards_outnumbering(Cards more, Cards fewer) {
    Cards one = (more | more >> 1) & ~(fewer | fewer >> 1);
    Cards two = (more & more >> 1) & ~(fewer & fewer >> 1);
    return ((one | two) & FIRST_TWINS) * 3;
}

/* The card and the higher ones of its suit. */
static inline Cards cards_suit_from(int bit) {
    return ((bit & 2 ? (Cards)0x0505050505050505 : (Cards)0x4141414141414141) << bit) & ALL_CARDS;
}

static inline int cards_ace_of(int bit) {
    return (bit & 3) ^ (bit >> 1 & 2);
}

/* The lower cards of the card's suit. */
static inline Cards cards_suit_below(int bit) {
    return cards_suit_from(cards_ace_of(bit)) & (cards_only(bit) - 1);
}

/* The card that each foundation takes next, given the cards on them. */
static inline Cards cards_next_up(Cards home) {
    const Cards low_pairs = 0x3333333333333;
    return ((home & low_pairs) << 6 | (home & ~low_pairs) << 2 | ACES) & ~home & ALL_CARDS;
}

/* The most that the foundations could hold if they had only `cards` to take. */
static inline Cards cards_unbroken_from_aces(Cards cards) {
    Cards unbroken = 0;
    for (int ace = 0; ace < RANK_BITS; ace++) {
        Cards suit = cards_suit_from(ace);
        Cards missing = suit & ~cards;
        unbroken |= suit & (missing - 1) & ~missing;
    }
    return unbroken;
}

/* The cards that can go home now and will never be wanted back: whatever could sit on one, or on
 * that in turn, can go straight home instead. */
static inline Cards cards_needless(Cards home) {
    Cards next = cards_next_up(home);
    Cards waiting = cards_with_twins(~(home | next));
    return next & ~(waiting << RANK_BITS | waiting << 2 * RANK_BITS);
}
