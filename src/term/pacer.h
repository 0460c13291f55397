/* Paces motion to the link. Over SSH the buffers are large and writing never blocks, so the only
 * way to learn that a frame has arrived is to ask the terminal, and wait for its answer. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    bool waiting;
    bool answers; /* this terminal has answered before */
    int64_t asked_at;
} Pacer;

/* Whether another frame may be sent. */
bool pacer_is_clear(const Pacer *pacer, int64_t now);

/* Call after sending a frame of motion. */
void pacer_sent(Pacer *pacer, int64_t now);

void pacer_answered(Pacer *pacer);

/* How much longer an answer is worth waiting for before leaving, lest it reach the shell. */
int pacer_grace_ms(const Pacer *pacer, int64_t now);
