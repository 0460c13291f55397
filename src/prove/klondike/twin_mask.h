/* Sets of cards as bit masks, numbered so that each rule of Klondike is a shift.
 *
 * A rank takes four bits, from the Aces up. Within it the two cards of one colour, the twins, are
 * neighbours, and the colours swap places from rank to rank. So the two cards that a card can sit
 * on, its parents, are the pair four bits above its own pair. */
#pragma once

#include "engine/card.h"

typedef uint64_t TwinMask;

enum { DECK_BITS = 52, RANK_BITS = 4 };

#define ALL_CARDS ((TwinMask)0xFFFFFFFFFFFFF)
#define ACES ((TwinMask)0xF)
#define KINGS (ACES << (DECK_BITS - RANK_BITS))
#define LOW_PAIRS ((TwinMask)0x3333333333333)
#define FIRST_TWINS ((TwinMask)0x5555555555555)

static inline int bit_of_card(Card card) {
    int rank = card_rank(card) - ACE;
    return rank * RANK_BITS + 2 * (card_is_red(card) ^ (rank & 1)) + (card_suit(card) >= HEARTS);
}

static inline TwinMask mask_only(int bit) {
    return (TwinMask)1 << bit;
}

static inline bool mask_has(TwinMask cards, int bit) {
    return cards >> bit & 1;
}

/* These three need a set that is not empty. */
static inline int mask_lowest(TwinMask cards) {
    return __builtin_ctzll(cards);
}

static inline int mask_highest(TwinMask cards) {
    return 63 - __builtin_clzll(cards);
}

static inline int mask_take_lowest(TwinMask *cards) {
    int bit = mask_lowest(*cards);
    *cards &= *cards - 1;
    return bit;
}

/* Spelled out, since without a flag for the processor the builtin is a call. */
static inline int mask_count(TwinMask cards) {
    cards -= cards >> 1 & 0x5555555555555555;
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333);
    return (int)(((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/* The constant is a table of the bits in each hexadecimal digit. */
static inline int mask_count_kings(TwinMask cards) {
    return (int)(0x4332322132212110 >> (cards >> (DECK_BITS - RANK_BITS)) * 4 & 7);
}

static inline TwinMask mask_pair(int bit) {
    return (TwinMask)3 << (bit & ~1);
}

/* Both twins of every pair that the set touches. */
static inline TwinMask mask_with_twins(TwinMask cards) {
    return ((cards | cards >> 1) & FIRST_TWINS) * 3;
}

/* Both twins of every pair that has more cards in `more` than in `fewer`. */
static inline TwinMask mask_outnumbering(TwinMask more, TwinMask fewer) {
    TwinMask one = (more | more >> 1) & ~(fewer | fewer >> 1);
    TwinMask two = (more & more >> 1) & ~(fewer & fewer >> 1);
    return ((one | two) & FIRST_TWINS) * 3;
}

/* The card and the higher ones of its suit. */
static inline TwinMask mask_suit_from(int bit) {
    return ((bit & 2 ? (TwinMask)0x0505050505050505 : (TwinMask)0x4141414141414141) << bit) &
           ALL_CARDS;
}

static inline int mask_ace_of(int bit) {
    return (bit & 3) ^ (bit >> 1 & 2);
}

/* The lower cards of the card's suit. */
static inline TwinMask mask_suit_below(int bit) {
    return mask_suit_from(mask_ace_of(bit)) & (mask_only(bit) - 1);
}

/* The card that each foundation takes next, given the cards on them. */
static inline TwinMask mask_next_up(TwinMask home) {
    return ((home & LOW_PAIRS) << 6 | (home & ~LOW_PAIRS) << 2 | ACES) & ~home & ALL_CARDS;
}

/* The top card of each foundation, given the cards on them. */
static inline TwinMask mask_foundation_tops(TwinMask home) {
    return home & ~((home & ~LOW_PAIRS) >> 6 | (home & LOW_PAIRS) >> 2);
}

/* The most that the foundations could hold if they had only `cards` to take. */
static inline TwinMask mask_unbroken_from_aces(TwinMask cards) {
    TwinMask unbroken = 0;
    for (int ace = 0; ace < RANK_BITS; ace++) {
        TwinMask suit = mask_suit_from(ace);
        TwinMask missing = suit & ~cards;
        unbroken |= suit & (missing - 1) & ~missing;
    }
    return unbroken;
}

/* The cards that can go home now and will never be wanted back: whatever could sit on one, or on
 * that in turn, can go straight home instead. */
static inline TwinMask mask_needless(TwinMask home) {
    TwinMask next = mask_next_up(home);
    TwinMask waiting = mask_with_twins(~(home | next));
    return next & ~(waiting << RANK_BITS | waiting << 2 * RANK_BITS);
}
