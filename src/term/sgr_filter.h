/* Shortens the colour codes (SGR sequences) in a frame without changing what it shows.
 *
 * At each change of colour curses restates the ink, the paper and often every style, which on a
 * table of cards is half of all it sends. This sends only what differs from the terminal's state,
 * and only when a character needs it: a blank has no use for ink.
 *
 * That is safe only while the terminal's state is known. So at the first code or sequence that is
 * not on its short list, the filter sends what it held back and then passes all unchanged. */
#pragma once

#include "base/text.h"

/* A colour as it was asked for, and will be sent: 31 and 38;5;1 differ on some terminals. */
typedef struct {
    uint8_t code; /* 0 for the terminal's own */
    uint8_t index;
    char separator; /* of a code that takes an index, or else 0 */
} SgrColour;

typedef struct {
    SgrColour ink, paper;
    unsigned styles; /* bit n for SGR n */
} Rendition;

/* Starts zeroed, with the terminal in its normal state. */
typedef struct {
    Rendition wanted, actual;
    bool lost;
} SgrFilter;

/* `frame` must hold whole sequences, for a terminal that follows ECMA-48 and reads UTF-8. */
void sgr_filter_run(SgrFilter *filter, Span frame, Text *out);

/* Brings the terminal back to its normal state, whatever it was in. */
void sgr_filter_reset(SgrFilter *filter, Text *out);
