/* Turning a game's opinion of each move into a list of hints. */
#pragma once

#include "solver/hint.h"

typedef struct {
    const char *why;
    int merit; /* more is better; 0 if the move is worth making only as part of a plan */
} Opinion;

/* Rates a legal move. */
typedef Opinion (*RateMoveFn)(const void *context, const View *view, Move move);

/* Lists the `planned` move, if there is one, and then the moves with merit, best first. Of moves
 * that come to the same thing, such as a card to either of two free cells, it lists one. */
HintList advice_list(const Variant *variant, const View *view, const Move *planned,
                     RateMoveFn rate_move, const void *context);
