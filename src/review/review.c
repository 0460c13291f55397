#include "review/review.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

Review review_new(const Game *game) {
    int length = game->record.played + 1;
    return (Review){length, !game->record.variant.rules->untaught,
                    .steps = memory_zeroed((size_t)length, sizeof(ReviewStep))};
}

void review_free(Review *review) {
    free(review->steps);
    *review = (Review){0};
}

static Hindsight look_back(const Review *review, const Game *game, int move, const Budget *budget) {
    const Variant *variant = &game->record.variant;
    const Board *before = &game->boards[move - 1];
    MoveList win = diagnosis_win(variant, before, budget);
    Hindsight hindsight = {.winning = line_of(variant, before, &win)};
    move_list_free(&win);
    if (!review->steps[move - 1].all_seen)
        hindsight.decider =
            luck_deciding_card(variant, before, game->record.moves.items[move - 1], budget);
    return hindsight;
}

void review_advance(Review *review, const Game *game, const Budget *budget) {
    int lost_at = review_lost_at(review);
    if (review->stage == REVIEW_EMPTY) {
        Player player = player_open(&game->record.variant, budget);
        judge_game(&player, game, review->steps);
        player_close(&player);
    } else if (review->stage == REVIEW_CHANCES) {
        review->diagnosis = diagnose(game, budget);
        move_list_free(&review->diagnosis.line);
    } else if (lost_at > 0 && review->steps[lost_at].mark == MARK_NONE) {
        review->hindsight = look_back(review, game, lost_at, budget);
    }
    review->stage += !budget_stopped(budget);
}

/* With every card seen, the verdict is the chance. Before that, it only rules out a certainty. */
static int chance_given(Verdict verdict, bool all_seen, int chance) {
    if (verdict == VERDICT_UNKNOWN)
        return chance;
    if (all_seen)
        return verdict == VERDICT_WINNABLE ? CERTAIN : 0;
    return verdict == VERDICT_WINNABLE ? max_int(chance, 1) : min_int(chance, CERTAIN - 1);
}

ReviewStep review_step(const Review *review, int position) {
    if (review->stage == REVIEW_EMPTY)
        return (ReviewStep){0};
    ReviewStep step = review->steps[position];
    bool knew_all = review->steps[max_int(position - 1, 0)].all_seen;
    bool lost_here = position > 0 && position == review_lost_at(review);
    if (review->has_chances)
        step.chance = chance_given(review_verdict(review, position), step.all_seen, step.chance);
    if (knew_all && review->has_chances) {
        step.kept = step.chance;
        step.cost = lost_here ? CERTAIN : 0;
    }
    if (lost_here && step.mark == MARK_NONE && (knew_all || review->has_chances)) {
        step.mark = knew_all ? MARK_MISTAKE : MARK_UNLUCKY;
        step.better = review->hindsight.winning;
    }
    return step;
}

int chance_percent(int chance) {
    return clamp_int((chance + CERTAIN / 200) / (CERTAIN / 100), chance > 0,
                     99 + (chance == CERTAIN));
}

Verdict review_verdict(const Review *review, int position) {
    if (review->stage < REVIEW_VERDICTS)
        return VERDICT_UNKNOWN;
    if (position <= review->diagnosis.last_winnable)
        return VERDICT_WINNABLE;
    return position >= review->diagnosis.first_lost ? VERDICT_UNWINNABLE : VERDICT_UNKNOWN;
}

int review_lost_at(const Review *review) {
    return review->stage >= REVIEW_VERDICTS && review->diagnosis.exact
               ? review->diagnosis.first_lost
               : -1;
}

int review_next_marked(const Review *review, int position, int direction) {
    for (int distance = 1; distance <= review->length && review->stage > REVIEW_EMPTY; distance++) {
        int move = wrap_int(position + distance * direction, review->length);
        if (move > 0 && (review->steps[move].mark != MARK_NONE || move == review_lost_at(review)))
            return move;
    }
    return 0;
}
