/* Paces motion to the link. Over SSH the buffers are large and writing never blocks, so the only
 * way to learn that a frame has arrived is to ask the terminal, and wait for its answer. */
#pragma once

#include "ui/draw/look.h"
#include "ui/input/event.h"

/* Starts zeroed. */
typedef struct {
    bool waiting;
    bool answers; /* this terminal has answered after a frame */
    bool quick;   /* its last answer came soon enough for motion to look smooth */
    int64_t asked_at, frame_sent_at;
} Pacer;

/* Whether another frame may be sent. */
bool pacer_is_clear(const Pacer *pacer, int64_t now);

/* Call after sending a frame of motion. */
void pacer_sent(Pacer *pacer, int64_t now);

/* Call after sending a still frame, if motion is wanted. A link that was slow may have recovered.
 */
void pacer_recheck(Pacer *pacer, int64_t now);

/* Call before sending any frame, so that screen_try_glyphs can take its turn to ask. */
void pacer_prepare(Pacer *pacer, const Look *look, int64_t now);

/* Call with each EVENT_STATUS. */
void pacer_hear(Pacer *pacer, const Event *answer, int64_t now);

/* Whether the link is known to be quick. Until the terminal first answers, it is not. */
bool pacer_is_quick(const Pacer *pacer);

/* How much longer an answer is worth waiting for before leaving, lest it reach the shell. */
int pacer_grace_ms(const Pacer *pacer, int64_t now);
