#include "review/appraisal.h"

enum {
    SLACK = CERTAIN / 200, /* added to each chance, so that a hopeless game has little to lose */
    DOUBT = 25, /* a fall of less than one part in so many may be the coach's own error */
    TELLING_COST = CERTAIN / 50,
};

int review_accuracy(const Review *review) {
    int64_t kept = CERTAIN;
    for (int move = 1; move < review->length; move++) {
        int chance = review->steps[move - 1].chance + SLACK, cost = review->steps[move].cost;
        if (cost * DOUBT >= chance)
            kept = kept * (chance - cost) / chance;
    }
    return (int)(kept * 100 / CERTAIN);
}

Appraisal appraise(const Game *game, const Budget *budget) {
    Review review = review_new(game);
    Player player = player_open(&game->record.variant, budget);
    judge_game(&player, game, review.steps);
    Appraisal appraisal = {.accuracy = review_accuracy(&review)};
    for (int move = 1, most = TELLING_COST; move < review.length; move++) {
        int chance = review.steps[move - 1].chance, cost = review.steps[move].cost;
        if (cost >= most && appraisal.accuracy < SOUND_ACCURACY) {
            most = cost + 1;
            appraisal.worst_move = move;
            appraisal.before = chance_percent(chance);
            appraisal.after = chance_percent(review.steps[move].kept);
        }
    }
    Board deal = game->boards[0];
    appraisal.loss_shared = !game_is_won(game) && !player_play_out(&player, &deal, EFFORT_FULL);
    appraisal.known = !budget_stopped(budget);
    player_close(&player);
    review_free(&review);
    return appraisal;
}
