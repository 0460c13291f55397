/* The moves that a game with foundations makes by itself. */
#pragma once

#include "engine/rules.h"

/* A bit for each card. */
typedef uint64_t CardSet;

static inline CardSet card_set_of(Card card) {
    return (CardSet)1 << card;
}

/* The set must not be empty. */
static inline Card card_set_lowest(CardSet cards) {
    return (Card)__builtin_ctzll(cards);
}

/* Finds the lowest card, not among `spared`, that can go up with no loss to the columns. */
bool autoplay_safe_move(const Variant *variant, const Board *board, CardSet spared, Move *move);

/* Whether the automatic finish takes over: the game is not yet won, nothing is face down, and
 * foundation moves alone win it. */
bool autoplay_can_finish(const Variant *variant, const Board *board);

/* Finds the lowest card that can go up, safe or not. */
bool autoplay_finish_move(const Variant *variant, const Board *board, Move *move);
