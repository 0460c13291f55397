/* Trying another move in place of one that the review has marked. */
#pragma once

#include "app/phrases.h"
#include "app/reviewer.h"

/* A zeroed one is off. */
typedef struct {
    int number; /* of the marked move */
    int first;  /* the move that this round of the marks began with */

    bool judged; /* a move has been made in its place, and the rest tells of that */
    Move move;
    ReviewStep step;
    bool mends;
    const char *judgement;
} Retry;

/* Awaits a move in place of move `number`. */
void retry_start(Retry *retry, int number);

/* Takes the move, which must be legal, and judges it at once. */
void retry_judge(Retry *retry, const Reviewer *reviewer, Move move);

/* Sentences on the move that was judged. */
Phrase retry_tell(const Retry *retry, const Reviewer *reviewer, const PileLabels *labels);

/* The marked move after this one, going round to the start; 0 once all have had their turn. */
int retry_next_mark(const Retry *retry, const Reviewer *reviewer);
