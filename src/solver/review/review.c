#include "solver/review/review.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/play.h"

#include <stdlib.h>

Review review_new(const Game *game) {
    int length = game->record.played + 1;
    return (Review){.length = length, .steps = memory_zeroed((size_t)length, sizeof(ReviewStep))};
}

void review_free(Review *review) {
    free(review->steps);
    *review = (Review){0};
}

/* A move, with what is known of it from all the cards. */
typedef struct {
    const Board *before, *after;
    Move move;
    Verdict verdict_before, verdict_after;
} Turn;

/* The cards come in through views alone. */
static ReviewStep look_at(Guesses *guesses, const Board *board) {
    View view = view_of_memory(guesses->variant, board);
    guesses_fit(guesses, &view);
    int chance = guesses_chance(guesses);
    return (ReviewStep){.chance = chance, .unseen = guesses->unseen, .judged = true};
}

/* The true deal is one of the ways that the cards could lie, even if the sample has missed it. */
static int chance_given(Verdict verdict, const ReviewStep *step) {
    if (verdict == VERDICT_UNKNOWN || (step->unseen > 0 && step->chance == NO_CHANCE))
        return step->chance;
    if (step->unseen == 0)
        return verdict == VERDICT_WINNABLE ? 100 : 0;
    return verdict == VERDICT_WINNABLE ? max_int(step->chance, 1) : min_int(step->chance, 99);
}

static ReviewStep first_step(Guesses *guesses, const Board *board, Verdict verdict) {
    ReviewStep step = look_at(guesses, board);
    step.chance = chance_given(verdict, &step);
    return step;
}

static ReviewStep next_step(Guesses *guesses, const Turn *turn, const Budget *budget) {
    const Variant *variant = guesses->variant;
    bool all_seen = guesses->unseen == 0;
    Judgement judgement = judge_move(guesses, turn->move);
    ReviewStep step = first_step(guesses, turn->after, turn->verdict_after);
    step.judged = judgement.judged || (all_seen && (turn->verdict_after == VERDICT_WINNABLE ||
                                                    turn->verdict_before == VERDICT_UNWINNABLE));
    bool lost_here =
        turn->verdict_before == VERDICT_WINNABLE && turn->verdict_after == VERDICT_UNWINNABLE;
    if (judgement.cost > 0) {
        step.mark = MARK_MISTAKE;
        step.cost = judgement.cost;
        step.better = judgement.better;
    } else if (lost_here && all_seen) {
        step.better = judge_winning_line(variant, turn->before, budget);
        step.judged = step.better.count > 0;
        step.mark = step.judged ? MARK_MISTAKE : MARK_NONE;
        step.cost = step.judged ? 100 : 0;
    } else if (lost_here && judgement.judged) {
        step.mark = MARK_UNLUCKY;
        step.better = judge_winning_line(variant, turn->before, budget);
        step.decider = luck_deciding_card(variant, turn->before, turn->move, budget);
    }
    return step;
}

static Turn turn_of(const Review *review, const Game *game, int move) {
    return (Turn){&game->boards[move - 1], &game->boards[move], game->record.moves.items[move - 1],
                  review_verdict(review, move - 1), review_verdict(review, move)};
}

void review_run(Review *review, const Game *game, const Budget *budget,
                void (*progress)(void *context)) {
    review->diagnosis = diagnose(game, budget);
    move_list_free(&review->diagnosis.line);
    if (budget_stopped(budget))
        return;
    review->has_verdicts = true;
    if (progress)
        progress(budget->context);

    Guesses *guesses = guesses_new(&game->record.variant, budget);
    for (int position = 0; position < review->length; position++) {
        /* Whatever else goes unjudged for want of credit, the move that lost does not. */
        guesses->insists = position + 1 == review_lost_at(review);
        ReviewStep step;
        if (position == 0) {
            step = first_step(guesses, game->boards, review_verdict(review, 0));
        } else {
            Turn turn = turn_of(review, game, position);
            step = next_step(guesses, &turn, budget);
        }
        if (budget_stopped(budget))
            break;
        review->steps[review->ready++] = step;
        if (progress)
            progress(budget->context);
    }
    guesses_free(guesses);
}

ReviewStep review_move(const Variant *variant, const Board *before, Move move, const Budget *budget,
                       Verdict *verdict) {
    Board after = *before;
    play_apply(variant, &after, move);
    Turn turn = {before, &after, move, diagnosis_verdict(variant, before, budget),
                 VERDICT_UNWINNABLE};
    if (turn.verdict_before != VERDICT_UNWINNABLE)
        turn.verdict_after = diagnosis_verdict(variant, &after, budget);
    *verdict = turn.verdict_after;
    Guesses *guesses = guesses_new(variant, budget);
    look_at(guesses, before);
    ReviewStep step = next_step(guesses, &turn, budget);
    guesses_free(guesses);
    return step;
}

Verdict review_verdict(const Review *review, int position) {
    if (!review->has_verdicts)
        return VERDICT_UNKNOWN;
    if (position <= review->diagnosis.last_winnable)
        return VERDICT_WINNABLE;
    return position >= review->diagnosis.first_lost ? VERDICT_UNWINNABLE : VERDICT_UNKNOWN;
}

int review_lost_at(const Review *review) {
    return review->has_verdicts && review->diagnosis.exact ? review->diagnosis.first_lost : -1;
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
