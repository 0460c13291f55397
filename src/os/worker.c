#include "os/worker.h"

#include "base/memory.h"
#include "os/events.h"

#include <stdlib.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { STACK_BYTES = 1 << 20 }; /* several times what the deepest search takes */

struct Worker {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Job *waiting, *running, *done;
    bool stopping;
    void (*finished)(void);
};

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES); /* some systems' default is tiny */
    sigset_t mask;
    events_block_signals(&mask);
    int failure = pthread_create(thread, &attributes, run, context);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    pthread_attr_destroy(&attributes);
    return !failure;
}

static void discard(Job **job) {
    if (*job)
        (*job)->destroy(*job);
    *job = NULL;
}

static void *work(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        if (!worker->waiting) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
            continue;
        }
        Job *job = worker->running = worker->waiting;
        worker->waiting = NULL;
        pthread_mutex_unlock(&worker->mutex);
        job->run(job);
        pthread_mutex_lock(&worker->mutex);
        worker->running = NULL;
        if (job->cancelled) {
            discard(&job);
        } else {
            worker->done = job;
            pthread_cond_broadcast(&worker->changed);
            worker->finished();
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

static void destroy(Worker *worker) {
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

Worker *worker_start(void (*finished)(void)) {
#ifdef __GLIBC__
    /* It would reserve 64 MB for each thread, and under a limit leave no room to start the next. */
    mallopt(M_ARENA_MAX, 1);
#endif
    Worker *worker = memory_zeroed(1, sizeof *worker);
    worker->finished = finished;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (thread_start(&worker->thread, work, worker))
        return worker;
    destroy(worker);
    return NULL;
}

void worker_submit(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->mutex);
    discard(&worker->waiting);
    discard(&worker->done);
    if (worker->running)
        worker->running->cancelled = true;
    worker->waiting = job;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

Job *worker_collect(Worker *worker, int patience_ms) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    long long nanoseconds = deadline.tv_nsec + patience_ms * 1000000LL;
    deadline.tv_sec += (time_t)(nanoseconds / 1000000000);
    deadline.tv_nsec = (long)(nanoseconds % 1000000000);

    pthread_mutex_lock(&worker->mutex);
    while (patience_ms > 0 && !worker->done &&
           pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline) == 0)
        continue;
    Job *job = worker->done;
    worker->done = NULL;
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

void worker_stop(Worker *worker) {
    worker_submit(worker, NULL);
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    destroy(worker);
}

bool job_should_stop(void *job) {
    return ((const Job *)job)->cancelled || events_peek(SIGNAL_QUIT);
}

void job_free(Job *job) {
    free(job);
}
