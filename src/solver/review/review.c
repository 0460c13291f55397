#include "solver/review/review.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/play.h"
#include "solver/review/estimates.h"

#include <stdlib.h>

Review review_new(const Game *game) {
    int length = game->record.played + 1;
    return (Review){.length = length,
                    .estimated = estimates_are_used(&game->record.variant),
                    .steps = memory_zeroed((size_t)length, sizeof(ReviewStep))};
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
} PlayedMove;

/* Follows a game with what a player could know: the cards come in through views alone. */
typedef struct {
    const Variant *variant;
    const Budget *budget;
    Guesses *guesses;   /* NULL where estimates are used */
    int chance, unseen; /* of the position that it has reached */
} Observer;

static void look_at(Observer *observer, const Board *board) {
    observer->unseen = guesses_unseen(observer->variant, board);
    if (observer->guesses) {
        View view = view_of_memory(observer->variant, board);
        guesses_fit(observer->guesses, &view);
        observer->chance = guesses_chance(observer->guesses);
    }
}

static Observer observer_start(const Variant *variant, const Board *board, const Budget *budget) {
    Observer observer = {variant, .budget = budget};
    if (estimates_are_used(variant))
        observer.chance = estimates_chance(variant, board, budget);
    else
        observer.guesses = guesses_new(variant, budget);
    look_at(&observer, board);
    return observer;
}

static void observer_stop(Observer *observer) {
    if (observer->guesses)
        guesses_free(observer->guesses);
}

/* With every card seen, a move that keeps a win, or has none to lose, is sound. */
static Judgement observe(Observer *observer, const PlayedMove *played) {
    bool sound = observer->unseen == 0 && (played->verdict_after == VERDICT_WINNABLE ||
                                           played->verdict_before == VERDICT_UNWINNABLE);
    Judgement judgement = observer->guesses
                              ? judge_move(observer->guesses, played->move)
                              : estimates_judge(observer->variant, played->before, played->move,
                                                &observer->chance, observer->budget);
    look_at(observer, played->after);
    return sound ? (Judgement){.judged = true} : judgement;
}

/* The true deal is one of the ways that the cards could lie, even if the sample has missed it. */
static int chance_given(Verdict verdict, const ReviewStep *step) {
    if (verdict == VERDICT_UNKNOWN || (step->unseen > 0 && step->chance == NO_CHANCE))
        return step->chance;
    if (step->unseen == 0)
        return verdict == VERDICT_WINNABLE ? 100 : 0;
    return verdict == VERDICT_WINNABLE ? max_int(step->chance, 1) : min_int(step->chance, 99);
}

static ReviewStep step_reached(const Observer *observer, Verdict verdict) {
    ReviewStep step = {.chance = observer->chance, .unseen = observer->unseen, .judged = true};
    step.chance = chance_given(verdict, &step);
    return step;
}

static ReviewStep next_step(Observer *observer, const PlayedMove *played) {
    const Variant *variant = observer->variant;
    const Budget *budget = observer->budget;
    bool all_seen = observer->unseen == 0;
    Judgement judgement = observe(observer, played);
    ReviewStep step = step_reached(observer, played->verdict_after);
    step.judged = judgement.judged;
    bool lost_here =
        played->verdict_before == VERDICT_WINNABLE && played->verdict_after == VERDICT_UNWINNABLE;
    if (judgement.cost > 0) {
        step.mark = MARK_MISTAKE;
        step.cost = judgement.cost;
        step.better = judgement.better;
    } else if (lost_here && all_seen) {
        step.better = judge_winning_line(variant, played->before, budget);
        step.judged = step.better.count > 0;
        step.mark = step.judged ? MARK_MISTAKE : MARK_NONE;
        step.cost = step.judged ? 100 : 0;
    } else if (lost_here && judgement.judged) {
        step.mark = MARK_UNLUCKY;
        step.better = judge_winning_line(variant, played->before, budget);
        step.decider = luck_deciding_card(variant, played->before, played->move, budget);
    }
    return step;
}

static PlayedMove played_move(const Review *review, const Game *game, int move) {
    return (PlayedMove){&game->boards[move - 1], &game->boards[move],
                        game->record.moves.items[move - 1], review_verdict(review, move - 1),
                        review_verdict(review, move)};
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

    Observer observer = observer_start(&game->record.variant, game->boards, budget);
    for (int position = 0; position < review->length; position++) {
        /* Whatever else goes unjudged for want of credit, the move that lost does not. */
        if (observer.guesses)
            observer.guesses->insists = position + 1 == review_lost_at(review);
        ReviewStep step;
        if (position == 0) {
            step = step_reached(&observer, review_verdict(review, 0));
        } else {
            PlayedMove played = played_move(review, game, position);
            step = next_step(&observer, &played);
        }
        if (budget_stopped(budget))
            break;
        review->steps[review->ready++] = step;
        if (progress)
            progress(budget->context);
    }
    observer_stop(&observer);
}

ReviewStep review_move(const Variant *variant, const Board *before, Move move, const Budget *budget,
                       Verdict *verdict) {
    Board after = *before;
    play_apply(variant, &after, move);
    PlayedMove played = {before, &after, move, diagnosis_verdict(variant, before, budget),
                         VERDICT_UNWINNABLE};
    if (played.verdict_before != VERDICT_UNWINNABLE)
        played.verdict_after = diagnosis_verdict(variant, &after, budget);
    *verdict = played.verdict_after;
    Observer observer = observer_start(variant, before, budget);
    ReviewStep step = next_step(&observer, &played);
    observer_stop(&observer);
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
