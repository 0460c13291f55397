#include "solver/review/review.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "solver/review/guesses.h"
#include "solver/review/judge.h"
#include "solver/review/verdicts.h"

#include <stdlib.h>

Review review_new(const Game *game) {
    int length = game->record.played + 1;
    return (Review){.length = length, .steps = memory_zeroed((size_t)length, sizeof(ReviewStep))};
}

void review_free(Review *review) {
    free(review->steps);
    *review = (Review){0};
}

/* The two places where the verdicts may add to what the guesses found. */
static void apply_verdicts(const Review *review, int position, ReviewStep *step) {
    if (position > 0 && position == review_lost_at(review) && step->judged && !step->mark)
        step->mark = MARK_UNLUCKY;
    Verdict verdict = review_verdict(review, position);
    if (step->unseen == 0 && verdict != VERDICT_UNKNOWN) {
        step->chance = verdict == VERDICT_WINNABLE ? 100 : 0;
        if (position > 0 && review->steps[position - 1].unseen == 0)
            step->judged |= verdict == VERDICT_WINNABLE || review->steps[position - 1].chance == 0;
    }
}

void review_run(Review *review, const Game *game, const Budget *budget,
                void (*progress)(void *context)) {
    review->verdicts = verdicts_find(game, budget);
    if (budget_stopped(budget))
        return;
    review->has_verdicts = true;
    if (progress)
        progress(budget->context);

    /* From here on the cards come in through views alone. */
    const Variant *variant = &game->record.variant;
    Guesses *guesses = guesses_new(variant, budget);
    for (int position = 0; position < review->length; position++) {
        View view = view_of_memory(variant, &game->boards[position]);
        ReviewStep step = {.judged = true};
        if (position > 0)
            step = judge_move(guesses, game->record.moves.items[position - 1]);
        guesses_fit(guesses, &view);
        step.chance = guesses_chance(guesses);
        step.unseen = guesses->unseen;
        if (budget_stopped(budget))
            break;
        apply_verdicts(review, position, &step);
        review->steps[review->ready++] = step;
        if (progress)
            progress(budget->context);
    }
    guesses_free(guesses);
}

Verdict review_verdict(const Review *review, int position) {
    if (!review->has_verdicts)
        return VERDICT_UNKNOWN;
    if (position <= review->verdicts.last_winnable)
        return VERDICT_WINNABLE;
    return position >= review->verdicts.first_lost ? VERDICT_UNWINNABLE : VERDICT_UNKNOWN;
}

int review_lost_at(const Review *review) {
    int lost = review->verdicts.first_lost;
    bool exact = lost < review->length && lost == review->verdicts.last_winnable + 1;
    return review->has_verdicts && exact ? lost : -1;
}

int review_next_marked(const Review *review, int position, int direction) {
    for (int distance = 1; distance <= review->length; distance++) {
        int move = wrap_int(position + distance * direction, review->length);
        bool marked = move < review->ready && review->steps[move].mark != MARK_NONE;
        if (move > 0 && (marked || move == review_lost_at(review)))
            return move;
    }
    return 0;
}
