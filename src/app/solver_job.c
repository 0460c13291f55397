#include "app/solver_job.h"

#include "base/memory.h"
#include "engine/view.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "play/level.h"
#include "prove/solver.h"
#include "prove/stuck.h"

#include <stdlib.h>

enum { PLAY_MEMORY = 64 * MEGABYTE, GLANCE_MS = 100, LIGHT_MS = 3000 };

static bool should_stop(void *context) {
    SolverJob *job = context;
    return job_should_stop(job) || (job->deadline && clock_now_ms() >= job->deadline);
}

static Budget budget_of(SolverJob *job) {
    return (Budget){UNLIMITED_POSITIONS, PLAY_MEMORY, should_stop, .context = job};
}

static void find_deal(SolverJob *job) {
    Budget budget = budget_of(job);
    Player player = job->level ? player_open(&job->variant, &budget) : (Player){0};
    for (; !job->dealt && !should_stop(job); job->deals_tried++) {
        job->deal = deal_random(&job->variant, entropy_source());
        job->dealt = job->level ? level_holds(&player, &job->deal, job->level)
                                : winnable_prove(&job->variant, &job->deal, &budget);
    }
    player_close(&player);
}

static void find_verdict(SolverJob *job) {
    job->deadline = clock_now_ms() + (job->question == QUESTION_GLANCE ? GLANCE_MS : LIGHT_MS);
    Budget budget = budget_of(job);
    Board board = record_position(&job->record);
    job->verdict = without_line(solve(&job->variant, &board, &budget)).verdict;
}

static void advise(SolverJob *job) {
    Budget budget = budget_of(job);
    bool open = !rules_won(job->variant.rules, &job->view.board);
    job->stuck = open && is_stuck(&job->variant, &job->view, &budget);
    if (job->question == QUESTION_HINT && open && !job->stuck) {
        job->hints = hint_find(&job->variant, &job->view, &job->plan, &budget);
        if (job->hints.count == 0)
            find_verdict(job);
    }
    if (job->question == QUESTION_SOLVE) {
        Game game = {0};
        game_open(&game, &job->record);
        job->diagnosis = diagnose(&game, &budget);
        job->verdict = job->diagnosis.verdict;
        game_free(&game);
    }
}

static void find_appraisal(SolverJob *job) {
    Budget budget = budget_of(job);
    Game game = {0};
    game_open(&game, &job->record);
    job->appraisal = appraise(&game, &budget);
    game_free(&game);
}

static void run(Job *base) {
    SolverJob *job = (SolverJob *)base;
    if (job->question == QUESTION_DEAL)
        find_deal(job);
    else if (job->question == QUESTION_APPRAISAL)
        find_appraisal(job);
    else if (job->question == QUESTION_GLANCE || job->question == QUESTION_LIGHT)
        find_verdict(job);
    else
        advise(job);
}

static void destroy(Job *base) {
    SolverJob *job = (SolverJob *)base;
    record_free(&job->record);
    move_list_free(&job->diagnosis.line);
    free(job);
}

SolverJob *solver_job_new(Question question, const Game *game, const HintPlan *plan, Level level) {
    SolverJob *job = memory_zeroed(1, sizeof *job);
    job->base.run = run;
    job->base.destroy = destroy;
    job->question = question;
    job->variant = game->record.variant;
    job->view = view_of_memory(&job->variant, game_board(game));
    job->plan = *plan;
    job->level = level;
    if (question != QUESTION_STUCK && question != QUESTION_DEAL)
        record_copy(&job->record, &game->record);
    return job;
}
