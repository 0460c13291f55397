#include "app/reviewer.h"

#include "base/memory.h"

/* It shares the reviewer's game and steps. Each part is written once, before `stage` says so. */
struct ReviewJob {
    Job base;
    const Game *game;
    Review review;
    void (*wake)(void);
    atomic_int stage;
};

static void run(Job *base) {
    ReviewJob *job = (ReviewJob *)base;
    Budget budget = {.memory = REVIEW_MEMORY, .should_stop = job_should_stop, .context = job};
    while (job->review.stage < REVIEW_DONE && !job_should_stop(job)) {
        review_advance(&job->review, job->game, &budget);
        job->stage = (int)job->review.stage;
        if (job->wake)
            job->wake();
    }
}

void reviewer_open(Reviewer *reviewer, const Record *record, void (*wake)(void)) {
    *reviewer = (Reviewer){.worker = wake ? worker_start(wake) : NULL};
    game_open(&reviewer->game, record);
    reviewer->review = review_new(&reviewer->game);
    ReviewJob *job = reviewer->job = memory_zeroed(1, sizeof *job);
    *job =
        (ReviewJob){{run, job_free, false}, &reviewer->game, reviewer->review, wake, REVIEW_EMPTY};
    if (reviewer->worker)
        worker_submit(reviewer->worker, &job->base);
    else
        run(&job->base);
    reviewer_collect(reviewer);
}

void reviewer_collect(Reviewer *reviewer) {
    Review *review = &reviewer->review;
    review->stage = (ReviewStage)reviewer->job->stage;
    if (review->stage >= REVIEW_VERDICTS)
        review->diagnosis = reviewer->job->review.diagnosis;
    if (review->stage == REVIEW_DONE)
        review->hindsight = reviewer->job->review.hindsight;
}

void reviewer_close(Reviewer *reviewer) {
    if (reviewer->worker)
        worker_stop(reviewer->worker);
    else
        job_free((Job *)reviewer->job);
    review_free(&reviewer->review);
    game_free(&reviewer->game);
    *reviewer = (Reviewer){0};
}
