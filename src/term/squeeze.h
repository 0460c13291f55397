/* Shortens the colour codes in a frame without changing what it shows.
 *
 * At each change of colour curses restates the ink, the paper and often every style, which on a
 * table of cards is half of all it sends. This sends only what differs from the terminal's state,
 * and only when a character needs it: a blank has no use for ink. */
#pragma once

#include "base/text.h"

typedef struct {
    int ink, paper;  /* a palette index plus one, or 0 for the terminal's own */
    unsigned styles; /* bit n for SGR n */
} Rendition;

/* Starts zeroed, with the terminal in its normal state. */
typedef struct {
    Rendition wanted, actual;
} Squeezer;

/* `frame` must hold whole sequences, for a terminal that follows ECMA-48. */
void squeeze(Squeezer *squeezer, Span frame, Text *out);

/* Brings the terminal back to its normal state, whatever it was in. */
void squeeze_reset(Squeezer *squeezer, Text *out);
