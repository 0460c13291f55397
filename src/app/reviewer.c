#include "app/reviewer.h"

#include "base/memory.h"
#include "os/clock.h"

enum { WAKE_EVERY_MS = 150 };

/* It shares the reviewer's game and steps. A step is written once, before `ready` admits to it. */
struct ReviewJob {
    Job base;
    const Game *game;
    Review review;
    void (*wake)(void);
    int64_t wake_at;
    atomic_int ready; /* -1 until there are verdicts */
};

static void publish(void *context) {
    ReviewJob *job = context;
    job->ready = job->review.ready;
    if (job->wake && clock_now_ms() >= job->wake_at) {
        job->wake_at = clock_now_ms() + WAKE_EVERY_MS;
        job->wake();
    }
}

static void run(Job *base) {
    ReviewJob *job = (ReviewJob *)base;
    Budget budget = {.memory = REVIEW_MEMORY, .should_stop = job_should_stop, .context = job};
    review_run(&job->review, job->game, &budget, publish);
}

void reviewer_open(Reviewer *reviewer, const Record *record, void (*wake)(void)) {
    *reviewer = (Reviewer){.worker = wake ? worker_start(wake) : NULL};
    game_open(&reviewer->game, record);
    reviewer->review = review_new(&reviewer->game);
    ReviewJob *job = reviewer->job = memory_zeroed(1, sizeof *job);
    job->base.run = run;
    job->base.destroy = job_free;
    job->game = &reviewer->game;
    job->review = reviewer->review;
    job->wake = wake;
    job->ready = -1;
    if (reviewer->worker)
        worker_submit(reviewer->worker, &job->base);
    else
        run(&job->base);
    reviewer_collect(reviewer);
}

void reviewer_collect(Reviewer *reviewer) {
    int ready = reviewer->job->ready;
    if (ready < 0)
        return;
    reviewer->review.has_verdicts = true;
    reviewer->review.diagnosis = reviewer->job->review.diagnosis;
    reviewer->review.ready = ready;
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
