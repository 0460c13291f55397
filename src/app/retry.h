/* Trying another move in place of one that the review has marked. */
#pragma once

#include "app/phrases.h"
#include "app/reviewer.h"

typedef enum { RETRY_OFF, RETRY_AWAITING_MOVE, RETRY_JUDGING, RETRY_JUDGED } RetryStage;

/* A zeroed one is off. */
typedef struct {
    RetryStage stage;
    int number; /* of the marked move */
    int first;  /* the move that this round of the marks began with */
    Move move;  /* made in its place */
    ReviewStep step;
    Verdict verdict; /* after it */
    Worker *worker;
} Retry;

/* Awaits a move in place of move `number`. With `wake`, that is judged on a thread, which calls it
 * when retry_collect has something. */
void retry_start(Retry *retry, int number, void (*wake)(void));

/* Leaves it zeroed. */
void retry_stop(Retry *retry);

/* Takes the move, which must be legal. Without a thread, it has been judged on return. */
void retry_judge(Retry *retry, const Reviewer *reviewer, Move move);

/* Takes in a judgement that is ready. Never waits. */
void retry_collect(Retry *retry);

/* For a move that has been judged: whether it mends the marked one, and sentences on it. */
bool retry_succeeded(const Retry *retry, const Reviewer *reviewer);
void retry_tell(const Retry *retry, const Reviewer *reviewer, const PileLabels *labels, Text *out);

/* The marked move after this one, going round to the start; 0 once all have had their turn. */
int retry_next_mark(const Retry *retry, const Reviewer *reviewer);
