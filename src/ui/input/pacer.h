/* Paces motion to the link. Over SSH the buffers are large and writing never blocks, so the only
 * way to learn that a frame has arrived is to ask the terminal, and wait for its answer. This keeps
 * the account of those questions; the loop sends them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    bool waiting;
    bool repeated;    /* the question before this one was never answered */
    bool answers;     /* this terminal has answered after a frame */
    int quick_credit; /* above 0 while answers come soon enough for motion to look smooth */
    int64_t asked_at; /* 0 before the first question */
    int64_t frame_sent_at;
} Pacer;

/* One question is out at a time, until it is answered or so old that it must be lost. */
bool pacer_may_ask(const Pacer *pacer, int64_t now);

/* Whether a link that is not known to be quick is due to be timed again. */
bool pacer_wants_to_ask(const Pacer *pacer, int64_t now);

void pacer_asked(Pacer *pacer, int64_t now);

/* `after_frame` is false for the answer to another kind of question, which a terminal may give and
 * yet ignore the one that follows a frame. */
void pacer_answered(Pacer *pacer, bool after_frame, int64_t now);

/* Whether a frame of motion may be sent: at least `frame_ms` after the last one noted. */
bool pacer_is_clear(const Pacer *pacer, int frame_ms, int64_t now);
void pacer_sent_frame(Pacer *pacer, int64_t now);

/* Until the terminal first answers, the link does not count as quick. */
bool pacer_is_quick(const Pacer *pacer);

/* How much longer an answer is worth waiting for before leaving, lest it reach the shell. */
int pacer_grace_ms(const Pacer *pacer, int64_t now);
