/* A game and its review, which a worker of its own fills in while the player looks or plays on. */
#pragma once

#include "os/worker.h"
#include "review/review.h"

typedef struct ReviewJob ReviewJob;

/* It must stay where it is until it is closed. */
typedef struct {
    Game game;
    Review review; /* as of the last reviewer_collect */
    Worker *worker;
    ReviewJob *job;
} Reviewer;

/* With `wake`, the work goes to a thread, which calls it when there is more to collect. With NULL,
 * the review is done on return, unless a signal to quit cuts it short. */
void reviewer_open(Reviewer *reviewer, const Record *record, void (*wake)(void));

/* Takes in what is ready. Never waits. */
void reviewer_collect(Reviewer *reviewer);

/* Also takes a zeroed reviewer, and leaves one. */
void reviewer_close(Reviewer *reviewer);
