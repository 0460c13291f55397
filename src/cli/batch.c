#include "cli/batch.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/notation.h"
#include "os/clock.h"
#include "os/worker.h"
#include "prove/solver.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MEMORY_PER_JOB = 1024 * MEGABYTE, PROGRESS_AFTER_MS = 1000, PROGRESS_EVERY_MS = 100 };

/* Deals are read as they are taken, so that a long file costs no more than its text. */
typedef struct {
    const Batch *batch;
    int count;
    pthread_mutex_t mutex; /* guards the rest */
    LineReader lines;
    Text *answers; /* of the deals that are taken but not printed; empty until solved */
    int taken, printed, solved;
    int64_t progress_due;
    bool progress_shown;
} Run;

/* With a NULL `deal` it only checks the line, which takes far less time than shuffling. */
static bool read_deal(const Variant *variant, Span line, Deal *deal, Error *error) {
    Span rest = line, word;
    bool one_word = span_next_word(&rest, &word) && rest.length == 0;
    if (span_to_number(line, INT64_MIN, INT64_MAX, &(int64_t){0}) ||
        (one_word && deal_code_is_meant(word)))
        return deal_parse_name(variant, line, deal, error);
    return deal_parse(variant, line, deal ? deal : &(Deal){0}, error) ||
           error_set(
               error,
               _("%s. Each line is a whole deal, a number or a code; for a board, use --load"),
               error->message);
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
    if (batch->notation)
        standard_format_line(batch->variant, board, &solution.line, batch->notation, &text);
    else
        notation_format_line(batch->variant, board, &solution.line, &text);
    move_list_free(&solution.line);
    return text;
}

void batch_solve_board(const Batch *batch, const Board *board) {
    Text text = answer(batch, board);
    puts(text.bytes);
    text_free(&text);
}

static void erase_progress(Run *run) {
    if (run->progress_shown)
        fprintf(stderr, "\r%60s\r", "");
    run->progress_shown = false;
}

static void deliver(Run *run, int index, Text text) {
    run->answers[index - run->printed] = text;
    run->solved++;
    if (index == run->printed && isatty(STDOUT_FILENO))
        erase_progress(run);
    int ready = 0;
    for (; run->printed < run->taken && run->answers[ready].length > 0; run->printed++) {
        puts(run->answers[ready].bytes);
        text_free(&run->answers[ready++]);
    }
    memmove(run->answers, run->answers + ready, (size_t)(run->taken - run->printed) * sizeof(Text));
    fflush(stdout);
    if (clock_now_ms() >= run->progress_due && isatty(STDERR_FILENO)) {
        fputs("\r", stderr);
        fprintf(stderr, P_("Solved %d of %d deal", "Solved %d of %d deals", run->count),
                run->solved, run->count);
        run->progress_shown = true;
        run->progress_due = clock_now_ms() + PROGRESS_EVERY_MS;
    }
}

static Text answer_line(const Batch *batch, Span line) {
    Deal deal = {0};
    read_deal(batch->variant, line, &deal, &(Error){""});
    Board board = deal_board(batch->variant, &deal);
    return answer(batch, &board);
}

static void *work(void *context) {
    Run *run = context;
    pthread_mutex_lock(&run->mutex);
    for (Span line; !ferror(stdout) && lines_next(&run->lines, &line);) {
        int index = run->taken++, waiting = index - run->printed;
        run->answers = memory_resize(run->answers, (size_t)waiting + 1, sizeof(Text));
        run->answers[waiting] = (Text){0};
        pthread_mutex_unlock(&run->mutex);
        Text text = answer_line(run->batch, line);
        pthread_mutex_lock(&run->mutex);
        deliver(run, index, text);
    }
    pthread_mutex_unlock(&run->mutex);
    return NULL;
}

bool batch_solve_deals(const Batch *batch, Span deals, Error *error) {
    Run run = {
        .batch = batch, .lines = {deals, 0}, .progress_due = clock_now_ms() + PROGRESS_AFTER_MS};
    LineReader lines = run.lines;
    for (Span line; lines_next(&lines, &line); run.count++)
        if (!read_deal(batch->variant, line, NULL, error))
            return error_prefix(error, _("line %d: "), lines.number);

    pthread_mutex_init(&run.mutex, NULL);
    pthread_t *threads = memory_zeroed((size_t)batch->jobs, sizeof *threads);
    int started = 0;
    while (started + 1 < min_int(batch->jobs, run.count) &&
           thread_start(&threads[started], work, &run))
        started++;
    work(&run);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    erase_progress(&run);
    pthread_mutex_destroy(&run.mutex);
    free(threads);
    free(run.answers);
    return true;
}
