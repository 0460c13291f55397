#include "app/coach.h"

#include <string.h>

void coach_open(Coach *coach, Session *session, void (*wake)(void)) {
    *coach = (Coach){.session = session, .wake = wake, .revision = session->revision};
}

void coach_cancel(Coach *coach) {
    if (coach->pending && coach->worker)
        worker_submit(coach->worker, NULL);
    else if (coach->pending)
        coach->pending->base.destroy(&coach->pending->base);
    coach->pending = NULL;
}

void coach_close(Coach *coach) {
    coach_cancel(coach);
    if (coach->worker)
        worker_stop(coach->worker);
    move_list_free(&coach->diagnosis.line);
}

static bool is_current(const Coach *coach) {
    return coach->revision == coach->session->revision;
}

static void drop_stale(Coach *coach) {
    if (is_current(coach))
        return;
    coach->revision = coach->session->revision;
    coach_cancel(coach);
    coach_put_hint_away(coach);
    memset(coach->knows, 0, sizeof coach->knows);
}

bool coach_knows(const Coach *coach, Question question) {
    return is_current(coach) && coach->knows[question];
}

Question coach_busy_with(const Coach *coach) {
    return is_current(coach) && coach->pending ? coach->pending->question : QUESTION_NONE;
}

void coach_ask(Coach *coach, Question question) {
    drop_stale(coach);
    if (coach_knows(coach, question) || coach_busy_with(coach) == question)
        return;
    coach_cancel(coach);
    const Game *game = &coach->session->game;
    if (coach->game_id != game->record.id) {
        coach->game_id = game->record.id;
        coach->plan = (HintPlan){0};
    }
    if (coach->wake && !coach->worker)
        coach->worker = worker_start(coach->wake);
    coach->pending = solver_job_new(question, game, &coach->plan);
    if (coach->worker) {
        worker_submit(coach->worker, &coach->pending->base);
        return;
    }
    coach->pending->base.run(&coach->pending->base);
    if (coach->wake)
        coach->wake();
}

void coach_ask_hint(Coach *coach) {
    coach_ask(coach, QUESTION_HINT);
    coach->hints_asked++;
}

void coach_put_hint_away(Coach *coach) {
    coach->hints_asked = 0;
}

const Hint *coach_hint(const Coach *coach) {
    if (coach->hints_asked == 0 || !coach_knows(coach, QUESTION_HINT) || coach->hints.count == 0)
        return NULL;
    return &coach->hints.items[(coach->hints_asked - 1) % coach->hints.count];
}

void coach_deal(Coach *coach, const Record *given) {
    if (record_exists(given))
        session_start(coach->session, given);
    else if (settings_on(&coach->session->settings, SWITCH_WINNABLE))
        coach_ask(coach, QUESTION_DEAL);
    else
        session_start_random(coach->session);
}

static void take_answer(Coach *coach, SolverJob *job) {
    if (job->question == QUESTION_DEAL) {
        if (job->dealt)
            session_start(coach->session, &(Record){.variant = job->variant, .deal = job->deal});
        return;
    }
    coach->knows[job->question] = coach->knows[QUESTION_STUCK] = true;
    coach->stuck = job->stuck;
    if (job->question == QUESTION_HINT) {
        coach->hints = job->hints;
        coach->plan = job->plan;
    } else if (job->question == QUESTION_SOLVE) {
        Diagnosis old = coach->diagnosis;
        coach->diagnosis = job->diagnosis;
        job->diagnosis = old;
    }
}

Question coach_collect(Coach *coach, int patience_ms) {
    drop_stale(coach);
    Question question = coach_busy_with(coach);
    if (question == QUESTION_NONE || (coach->worker && !worker_collect(coach->worker, patience_ms)))
        return QUESTION_NONE;
    SolverJob *job = coach->pending;
    coach->pending = NULL;
    take_answer(coach, job);
    job->base.destroy(&job->base);
    return question;
}

int coach_deals_tried(const Coach *coach) {
    return coach->pending ? coach->pending->deals_tried : 0;
}

const char *coach_play_line(Coach *coach, int count) {
    MoveList *line = &coach->diagnosis.line;
    if (game_is_won(&coach->session->game))
        return "the game is won";
    if (!coach_knows(coach, QUESTION_SOLVE) || coach->diagnosis.verdict != VERDICT_WINNABLE ||
        line->count == 0)
        return "no way to win is known";
    const char *refusal = NULL;
    int played = 0;
    while (played < count && played < line->count &&
           !(refusal = session_play_with_help(coach->session, line->items[played])))
        played++;
    /* Following one line always wins; a new search for each move might go in circles. */
    line->count -= played;
    memmove(line->items, line->items + played, (size_t)line->count * sizeof(Move));
    drop_stale(coach);
    coach->knows[QUESTION_SOLVE] = true;
    return refusal;
}

const char *coach_go_back(Coach *coach) {
    if (!coach_knows(coach, QUESTION_SOLVE) || coach->diagnosis.verdict == VERDICT_UNKNOWN)
        return "it is not known whether the game is lost";
    if (coach->diagnosis.verdict == VERDICT_WINNABLE)
        return "the game is not lost";
    if (coach->diagnosis.last_winnable < 0)
        return "no earlier position is known to be winnable";
    return session_rewind(coach->session, coach->diagnosis.last_winnable);
}
