#include "app/retry.h"

#include "app/lesson_text.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"

typedef struct {
    Job base;
    Variant variant;
    Board board;
    Move move;
    ReviewStep step;
    Verdict verdict;
} JudgingJob;

static void run(Job *base) {
    JudgingJob *job = (JudgingJob *)base;
    Budget budget = {.memory = REVIEW_MEMORY, .should_stop = job_should_stop, .context = job};
    job->step = review_move(&job->variant, &job->board, job->move, &budget, &job->verdict);
}

void retry_stop(Retry *retry) {
    if (retry->worker)
        worker_stop(retry->worker);
    *retry = (Retry){0};
}

void retry_start(Retry *retry, int number, void (*wake)(void)) {
    int first = retry->stage == RETRY_OFF ? number : retry->first;
    retry_stop(retry);
    *retry =
        (Retry){RETRY_AWAITING_MOVE, number, first, .worker = wake ? worker_start(wake) : NULL};
}

/* The review's judgement of the marked move; blank if it has not got that far. */
static ReviewStep marked_step(const Retry *retry, const Reviewer *reviewer) {
    return retry->number < reviewer->review.ready ? reviewer->review.steps[retry->number]
                                                  : (ReviewStep){0};
}

static bool is_like(const Retry *retry, const Reviewer *reviewer, Move move) {
    return moves_are_alike(reviewer->game.record.variant.rules,
                           &reviewer->game.boards[retry->number - 1], retry->move, move);
}

static bool repeats_marked_move(const Retry *retry, const Reviewer *reviewer) {
    return is_like(retry, reviewer, reviewer->game.record.moves.items[retry->number - 1]);
}

static bool starts_better_line(const Retry *retry, const Reviewer *reviewer) {
    ReviewStep marked = marked_step(retry, reviewer);
    return marked.better.count > 0 && is_like(retry, reviewer, marked.better.moves[0]);
}

static void take_judgement(Retry *retry, Job *done) {
    retry->step = ((JudgingJob *)done)->step;
    retry->verdict = ((JudgingJob *)done)->verdict;
    retry->stage = RETRY_JUDGED;
    job_free(done);
}

/* Of the two moves that the review has compared, a second opinion could only contradict it. */
void retry_judge(Retry *retry, const Reviewer *reviewer, Move move) {
    retry->move = move;
    retry->stage = RETRY_JUDGED;
    if (repeats_marked_move(retry, reviewer) || starts_better_line(retry, reviewer))
        return;
    JudgingJob *job = memory_zeroed(1, sizeof *job);
    job->base.run = run;
    job->base.destroy = job_free;
    job->variant = reviewer->game.record.variant;
    job->board = reviewer->game.boards[retry->number - 1];
    job->move = move;
    retry->stage = RETRY_JUDGING;
    if (retry->worker) {
        worker_submit(retry->worker, &job->base);
    } else {
        run(&job->base);
        take_judgement(retry, &job->base);
    }
}

void retry_collect(Retry *retry) {
    Job *done = retry->stage == RETRY_JUDGING ? worker_collect(retry->worker, 0) : NULL;
    if (done)
        take_judgement(retry, done);
}

static bool loses_too(const Retry *retry, const Reviewer *reviewer) {
    return retry->verdict == VERDICT_UNWINNABLE &&
           review_verdict(&reviewer->review, retry->number - 1) == VERDICT_WINNABLE;
}

bool retry_succeeded(const Retry *retry, const Reviewer *reviewer) {
    if (repeats_marked_move(retry, reviewer) || starts_better_line(retry, reviewer))
        return !repeats_marked_move(retry, reviewer);
    return retry->step.mark != MARK_MISTAKE && !loses_too(retry, reviewer) &&
           (retry->step.judged || retry->verdict == VERDICT_WINNABLE);
}

static const char *judgement_of(const Retry *retry, const Reviewer *reviewer) {
    if (repeats_marked_move(retry, reviewer))
        return _("That is the move that you played.");
    if (starts_better_line(retry, reviewer))
        return marked_step(retry, reviewer).mark == MARK_UNLUCKY
                   ? _("That keeps the win, as the hidden cards lie.")
                   : _("That is the better move.");
    if (retry->step.mark == MARK_MISTAKE)
        return _("That is a mistake.");
    if (loses_too(retry, reviewer))
        return retry->step.judged ? _("That is sound on the cards seen, but it loses the game.")
                                  : _("That loses the game.");
    if (retry->verdict == VERDICT_WINNABLE)
        return _("After that move the game can still be won.");
    return retry->step.judged ? _("That is no mistake.") : _("The solver cannot judge that move.");
}

void retry_tell(const Retry *retry, const Reviewer *reviewer, const PileLabels *labels, Text *out) {
    text_add_sentence(out, "%s", judgement_of(retry, reviewer));
    ReviewStep step =
        repeats_marked_move(retry, reviewer) ? marked_step(retry, reviewer) : retry->step;
    if (step.mark == MARK_MISTAKE && !starts_better_line(retry, reviewer))
        lesson_tell_harm(&(JudgedMove){&reviewer->game, retry->number, retry->move, &step}, labels,
                         out);
}

int retry_next_mark(const Retry *retry, const Reviewer *reviewer) {
    int next = review_next_marked(&reviewer->review, retry->number, 1);
    int length = reviewer->review.length;
    return next > 0 && wrap_int(next - retry->first, length) >
                           wrap_int(retry->number - retry->first, length)
               ? next
               : 0;
}
