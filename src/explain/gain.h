/* What one move achieves, in any game, found by comparing the boards before and after it. The
 * boards may be views: nothing here reads a hidden card. */
#pragma once

#include "engine/rules.h"

/* From the least to the most. A move that achieves several counts as the greatest. */
typedef enum {
    GAIN_NONE,
    GAIN_PLAY,  /* a card of the waste or the reserve comes into a column */
    GAIN_CLEAR, /* in a game without building, a card leaves, with `other` if they are a pair */
    GAIN_JOIN,  /* in a game of whole suits, a card is put on `other`, the next of its suit */
    GAIN_EMPTY, /* column `pile` is emptied */
    GAIN_HOME,  /* a foundation reaches a new height */
    GAIN_TURN,  /* a card of `pile` is turned face up */
    GAIN_SUIT,  /* a whole suit leaves the columns */
    GAIN_WIN,
} GainKind;

typedef struct {
    GainKind kind;
    Card card; /* that leads the move */
    Card other;
    int pile;
} Gain;

/* What a legal move on `before` gains. `start` is an earlier position, or the same one: a column or
 * a join that was given up since then is not gained by getting it back. A draw gains nothing. */
Gain gain_of(const Variant *variant, const Board *start, const Board *before, Move move);

/* The greatest gain of any one move, which is put in `move`. */
Gain gain_greatest(const Variant *variant, const Board *board, Move *move);

/* The greatest gain that a move makes possible for the move after it, with another card. */
Gain gain_opened(const Variant *variant, const Board *board, Move move);

/* Whether some move on the board has that gain. */
bool gain_is_at_hand(const Variant *variant, const Board *board, Gain gain);

/* Whether a move that was made on `then` is legal `now`, with the same card onto the same card. */
bool gain_move_holds(const Variant *variant, const Board *then, const Board *now, Move move);

/* Whether two legal moves come to the same thing, like one card to either of two empty cells. */
bool moves_are_alike(const Rules *rules, const Board *board, Move a, Move b);
