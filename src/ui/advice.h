/* The coach's advice at the table: what is on show, and playing what it suggests. Whatever can be
 * refused returns the reason, or NULL. */
#pragma once

#include "app/coach.h"
#include "app/phrases.h"

/* Starts zeroed, but for the coach. */
typedef struct {
    Coach *coach;
    bool stuck;
    bool cause_known;
    Diagnosis cause; /* of being stuck, without its line; it holds while more moves are made */
    bool can_finish;
    bool following; /* the solver's line */
    bool steered;   /* the cursor has moved since the advice came, so Enter no longer accepts it */
} Advice;

/* Call whenever the position has changed; `moved_on` if that was by more moves of the same game. */
void advice_follow(Advice *advice, bool moved_on);

void advice_ask_hint(Advice *advice);

/* The hint that was asked for, after a wait if it is on its way. NULL if there is none. */
const Hint *advice_await_hint(Advice *advice);

/* Plays the next move of the solver's line, and stays on that line. */
const char *advice_follow_line(Advice *advice);

/* The line's next move while the player follows it, or else NULL. */
const Move *advice_next_in_line(const Advice *advice);

/* The move of the hint or of the line that is on show, or NULL. */
const Move *advice_move(const Advice *advice);

/* A sentence on that move, which must exist. */
Phrase advice_sentence(const Advice *advice, const PileLabels *labels);

/* Stops the solver, and puts its advice away. */
void advice_dismiss(Advice *advice);

/* Takes in the coach's answer, and returns its question or QUESTION_NONE. */
Question advice_update(Advice *advice);

/* Call when idle. Sets the coach looking for a dead end, and then for what a result tells. */
void advice_keep_watch(Advice *advice);
