/* Turns a terminal's bytes into events, one byte at a time, so that it cannot matter how a network
 * bunches or splits them. (curses' own decoding loses clicks and turns split sequences into keys.)
 * Unknown sequences are swallowed whole, and so is a paste but for its visible ASCII. */
#pragma once

#include "base/span.h"
#include "ui/input/event.h"

enum { LONE_ESCAPE_MS = 100 };

typedef enum {
    DECODE_GROUND,
    DECODE_CHARACTER, /* of several bytes */
    DECODE_ESCAPE,
    DECODE_LATE_ESCAPE, /* reported as a key, but the rest of a sequence may still come */
    DECODE_CSI,
    DECODE_SS3,
    DECODE_X10_MOUSE,
    DECODE_CONSOLE_KEY,
    DECODE_STRING,
    DECODE_STRING_END,
    DECODE_PASTE,
} DecoderState;

/* Starts zeroed. */
typedef struct {
    DecoderState state;
    unsigned char bytes[32];
    int length; /* of the sequence so far, which may be more than `bytes` holds */
    unsigned char previous;
    int64_t last_byte_at, sequence_began_at;
} Decoder;

/* Takes bytes off `input` until they complete an event. False once it is empty. */
bool decoder_next(Decoder *decoder, Span *input, int64_t now, Event *event);

/* Milliseconds until decoder_expire has a lone Esc to report, or -1. */
int decoder_timeout(const Decoder *decoder, int64_t now);

/* Call when no input is waiting. */
bool decoder_expire(Decoder *decoder, int64_t now, Event *event);
