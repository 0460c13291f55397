#include "cli/batch.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/notation.h"
#include "os/clock.h"
#include "os/worker.h"
#include "solver/solver.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MEMORY_PER_JOB = 1024 * MEGABYTE, PROGRESS_AFTER_MS = 1000, PROGRESS_EVERY_MS = 100 };

typedef struct {
    const Batch *batch;
    atomic_int next;
    pthread_mutex_t mutex; /* guards the rest */
    Text *answers;         /* that are waiting for earlier ones */
    int printed, solved;
    int64_t progress_due;
    bool progress_shown;
} Run;

void batch_add(Batch *batch, const Board *board) {
    /* Doubles whenever the count reaches a power of two. */
    if ((batch->count & (batch->count - 1)) == 0)
        batch->boards = memory_resize(batch->boards, 2 * (size_t)batch->count + 1, sizeof *board);
    batch->boards[batch->count++] = *board;
}

bool batch_read(Batch *batch, Span text, Error *error) {
    LineReader lines = {text, 0};
    for (Span line; lines_next(&lines, &line);) {
        Deal deal;
        int64_t number;
        if (span_to_number(line, 1, deal_last_number(batch->variant->rules), &number))
            deal = deal_numbered(batch->variant, number);
        else if (!deal_parse(batch->variant, line, &deal, error))
            return error_prefix(error, "line %d: ", lines.number);
        Board board = deal_board(batch->variant, &deal);
        batch_add(batch, &board);
    }
    return true;
}

static bool past_deadline(void *deadline) {
    return clock_now_ms() > *(int64_t *)deadline;
}

static Text answer(const Batch *batch, const Board *board) {
    int64_t deadline = clock_now_ms() + (int64_t)(batch->time_limit * 1000);
    Solution solution =
        solve(batch->variant, board,
              &(Budget){UNLIMITED_POSITIONS, MEMORY_PER_JOB, past_deadline, .context = &deadline});
    Text text = {0};
    text_addf(&text, "%s%s", verdict_name(solution.verdict),
              solution.verdict == VERDICT_WINNABLE ? "\t" : "");
    notation_format_line(batch->variant, board, &solution.line, &text);
    move_list_free(&solution.line);
    return text;
}

static void erase_progress(Run *run) {
    if (run->progress_shown)
        fprintf(stderr, "\r%40s\r", "");
    run->progress_shown = false;
}

static void deliver(Run *run, int index, Text text) {
    run->answers[index] = text;
    run->solved++;
    if (index == run->printed && isatty(STDOUT_FILENO))
        erase_progress(run);
    for (; run->printed < run->batch->count && run->answers[run->printed].length > 0;
         run->printed++) {
        puts(run->answers[run->printed].bytes);
        text_free(&run->answers[run->printed]);
    }
    fflush(stdout);
    if (clock_now_ms() >= run->progress_due && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rSolved %d of %d deals", run->solved, run->batch->count);
        run->progress_shown = true;
        run->progress_due = clock_now_ms() + PROGRESS_EVERY_MS;
    }
}

static void *work(void *context) {
    Run *run = context;
    for (int index; (index = run->next++) < run->batch->count;) {
        Text text = answer(run->batch, &run->batch->boards[index]);
        pthread_mutex_lock(&run->mutex);
        deliver(run, index, text);
        pthread_mutex_unlock(&run->mutex);
    }
    return NULL;
}

void batch_solve(const Batch *batch) {
    Run run = {.batch = batch,
               .answers = memory_zeroed((size_t)batch->count, sizeof(Text)),
               .progress_due = clock_now_ms() + PROGRESS_AFTER_MS};
    pthread_mutex_init(&run.mutex, NULL);
    pthread_t *threads = memory_zeroed((size_t)batch->jobs, sizeof *threads);
    int started = 0;
    while (started + 1 < min_int(batch->jobs, batch->count) &&
           thread_start(&threads[started], work, &run))
        started++;
    work(&run);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    erase_progress(&run);
    pthread_mutex_destroy(&run.mutex);
    free(threads);
    free(run.answers);
}

void batch_free(Batch *batch) {
    free(batch->boards);
}
