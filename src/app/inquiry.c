#include "app/inquiry.h"

#include "base/memory.h"
#include "engine/view.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "os/events.h"
#include "solver/stuck.h"
#include "solver/winnable.h"

#include <stdlib.h>

enum { PLAY_MEMORY = 64 * MEGABYTE, FIRST_SEARCH_MS = 10000, LATER_SEARCH_MS = 3000 };

static bool should_stop(void *context) {
    Inquiry *inquiry = context;
    return inquiry->job.cancelled || events_peek(SIGNAL_QUIT) ||
           (inquiry->deadline && clock_now_ms() >= inquiry->deadline);
}

static Budget budget_of(Inquiry *inquiry) {
    return (Budget){UNLIMITED_POSITIONS, PLAY_MEMORY, should_stop, inquiry};
}

static Solution judge(void *context, const Variant *variant, const Board *board) {
    Inquiry *inquiry = context;
    inquiry->deadline = clock_now_ms() + (inquiry->deadline ? LATER_SEARCH_MS : FIRST_SEARCH_MS);
    Budget budget = budget_of(inquiry);
    return solve(variant, board, &budget);
}

static void run(Job *job) {
    Inquiry *inquiry = (Inquiry *)job;
    Budget budget = budget_of(inquiry);
    if (inquiry->question == QUESTION_DEAL) {
        for (; !inquiry->dealt && !should_stop(inquiry); inquiry->deals_tried++)
            inquiry->dealt =
                winnable_try(inquiry->variant, entropy_source(), &budget, &inquiry->deal);
        return;
    }
    bool open = !inquiry->variant->rules->won(&inquiry->view);
    inquiry->stuck = open && is_stuck(inquiry->variant, &inquiry->view, &budget);
    if (inquiry->question == QUESTION_HINT && open && !inquiry->stuck)
        inquiry->hints = hint_find(inquiry->variant, &inquiry->view, &inquiry->plan, &budget);
    if (inquiry->question == QUESTION_SOLVE) {
        Game game = {0};
        game_open(&game, &inquiry->record);
        inquiry->review = review_game(&game, judge, inquiry);
        game_free(&game);
    }
}

static void destroy(Job *job) {
    Inquiry *inquiry = (Inquiry *)job;
    record_free(&inquiry->record);
    move_list_free(&inquiry->review.line);
    free(inquiry);
}

Inquiry *inquiry_new(Question question, const Game *game, const HintPlan *plan) {
    Inquiry *inquiry = memory_zeroed(1, sizeof *inquiry);
    inquiry->job.run = run;
    inquiry->job.destroy = destroy;
    inquiry->question = question;
    inquiry->variant = game->record.variant;
    inquiry->view = view_of_memory(inquiry->variant, game_board(game));
    inquiry->plan = *plan;
    if (question == QUESTION_SOLVE)
        record_copy(&inquiry->record, &game->record);
    return inquiry;
}
