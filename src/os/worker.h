/* One background thread that runs one job at a time. Only the latest job matters: submitting
 * another cancels the one before, and nobody waits for that to take effect. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Starts a thread with a stack that is deep enough for a search. It leaves signals to the main
 * thread, whose calls they must interrupt. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* The first member of a job's own struct, which holds copies of all that it needs. */
typedef struct Job {
    void (*run)(struct Job *job);
    void (*destroy)(struct Job *job);
    atomic_bool cancelled;
} Job;

/* Whether the job is cancelled, or the program is told to quit. It suits a search's Budget. */
bool job_should_stop(void *job);

/* The `destroy` of a job that holds nothing but itself. */
void job_free(Job *job);

typedef struct Worker Worker;

/* `finished` is called on the worker's thread when there is a job to collect. NULL if the system
 * has no thread to spare. */
Worker *worker_start(void (*finished)(void));

/* The worker owns the job from now on. NULL only cancels. */
void worker_submit(Worker *worker, Job *job);

/* Hands back the latest job if it has run or does within `patience_ms`; otherwise NULL. */
Job *worker_collect(Worker *worker, int patience_ms);

/* Cancels, waits for the thread and frees everything. */
void worker_stop(Worker *worker);
