#include "app/coach.h"

#include "base/language.h"
#include "engine/autoplay.h"
#include "engine/finish.h"
#include "engine/play.h"

#include <string.h>

void coach_open(Coach *coach, Session *session, void (*wake)(void)) {
    *coach = (Coach){.session = session, .wake = wake, .revision = session_revision(session)};
}

void coach_cancel(Coach *coach) {
    /* A hint that was never shown is not to be skipped next time. */
    if (coach->pending && coach->pending->question == QUESTION_HINT)
        coach_put_hint_away(coach);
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
    return coach->revision == session_revision(coach->session);
}

static void drop_stale(Coach *coach) {
    if (is_current(coach))
        return;
    coach->revision = session_revision(coach->session);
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
    const Game *game = session_game(coach->session);
    if (coach->game_id != game->record.id) {
        coach->game_id = game->record.id;
        coach->plan = (HintPlan){0};
        coach->lost.set = coach->fork.set = false;
        coach->light = VERDICT_UNKNOWN;
    }
    if (coach->wake && !coach->worker)
        coach->worker = worker_start(coach->wake);
    coach->pending = solver_job_new(question, game, &coach->plan, coach->wanted);
    if (coach->worker) {
        worker_submit(coach->worker, &coach->pending->base);
        return;
    }
    coach->pending->base.run(&coach->pending->base);
    if (coach->wake)
        coach->wake();
}

static Landmark landmark_at(const Coach *coach, int played) {
    return (Landmark){true, played, session_game(coach->session)->boards[played]};
}

static bool has_passed(const Coach *coach, const Landmark *landmark) {
    const Game *game = session_game(coach->session);
    if (!landmark->set || coach->game_id != game->record.id ||
        landmark->played > game->record.played)
        return false;
    const Board *board = &game->boards[landmark->played];
    return board_same_cards(board, &landmark->board) && board->recycles == landmark->board.recycles;
}

bool coach_knows_lost(const Coach *coach) {
    return has_passed(coach, &coach->lost);
}

void coach_note_review(Coach *coach, const Reviewer *reviewer) {
    const Review *review = &reviewer->review;
    if (review_verdict(review, review->length - 1) == VERDICT_UNWINNABLE &&
        record_same_progress(&reviewer->game.record, session_record(coach->session)))
        coach->lost = landmark_at(coach, review->diagnosis.first_lost);
}

void coach_keep_watch(Coach *coach) {
    if (coach_busy_with(coach) != QUESTION_NONE)
        return;
    if (!coach_knows(coach, QUESTION_STUCK))
        coach_ask(coach, QUESTION_STUCK);
    else if (session_is_on(coach->session, SWITCH_LIGHT) && !coach_knows_lost(coach))
        coach_ask(coach, coach_knows(coach, QUESTION_GLANCE) ? QUESTION_LIGHT : QUESTION_GLANCE);
}

Verdict coach_light(const Coach *coach) {
    if (coach_knows_lost(coach))
        return VERDICT_UNWINNABLE;
    bool outdated =
        coach->game_id != session_record(coach->session)->id ||
        (coach_busy_with(coach) == QUESTION_SOLVE && !coach_knows(coach, QUESTION_GLANCE));
    return outdated ? VERDICT_UNKNOWN : coach->light;
}

void coach_charge_advice(Coach *coach) {
    session_charge(coach->session, session_record(coach->session), CHARGE_ADVICE);
}

static void tally_hint(Coach *coach) {
    if (coach_hint(coach))
        session_note_hint(coach->session);
}

void coach_ask_hint(Coach *coach) {
    coach_ask(coach, QUESTION_HINT);
    coach->hints_asked++;
    tally_hint(coach);
}

void coach_put_hint_away(Coach *coach) {
    coach->hints_asked = 0;
}

const Hint *coach_hint(const Coach *coach) {
    if (coach->hints_asked == 0 || !coach_knows(coach, QUESTION_HINT) || coach->hints.count == 0)
        return NULL;
    return &coach->hints.items[(coach->hints_asked - 1) % coach->hints.count];
}

const char *coach_why_no_hint(const Coach *coach) {
    if (session_is_won(coach->session))
        return _("The game is won.");
    if (coach->stuck)
        return _("No move leads anywhere, so this game is lost.");
    if (coach_knows_lost(coach))
        return _("No move is worth making: this game can no longer be won.");
    if (coach->hintless == VERDICT_WINNABLE)
        return _("The coach has no hint, but this game can still be won. The solver can show how.");
    return _("The coach has no hint, and the solver cannot tell whether this game is lost.");
}

static bool is_dead(Coach *coach) {
    enum { PATIENCE_MS = 50 };
    /* The player may have asked before the coach had a look at the position. */
    if (!coach_knows_lost(coach)) {
        coach_ask(coach, QUESTION_STUCK);
        coach_collect(coach, PATIENCE_MS);
    }
    return coach_knows_lost(coach);
}

bool coach_confirms_deal(Coach *coach, const Record *given) {
    if (!session_would_discard(coach->session, given))
        return false;
    session_show_replaced(coach->session, given);
    return session_would_discard(coach->session, given) &&
           (record_exists(given) || !is_dead(coach));
}

void coach_deal(Coach *coach, const Record *given) {
    Level level = session_settings(coach->session)->level;
    coach->wanted = level > LEVEL_ANY ? level : given->level;
    if (record_exists(given))
        session_start(coach->session, given);
    else if (session_is_on(coach->session, SWITCH_WINNABLE) || coach->wanted)
        coach_ask(coach, QUESTION_DEAL);
    else
        session_start_random(coach->session);
}

static bool is_losing_move(const Coach *coach, Move move) {
    return moves_are_alike(session_variant(coach->session)->rules, &coach->fork.board, move,
                           coach->losing_move);
}

static void leave_out_losing_move(Coach *coach) {
    HintList all = coach->hints, *kept = &coach->hints;
    kept->count = 0;
    for (int i = 0; i < all.count; i++)
        if (!is_losing_move(coach, all.items[i].move))
            kept->items[kept->count++] = all.items[i];
    /* The game can be won from here, so some other move is worth making: a draw, if there is one.
     */
    Move legal[MAX_LEGAL_MOVES];
    for (int i = play_list(session_variant(coach->session), &coach->fork.board, legal);
         i-- > 0 && kept->count == 0;)
        if (!is_losing_move(coach, legal[i]))
            kept->items[kept->count++] =
                (Hint){legal[i], .reason = {.purpose = PURPOSE_AVOIDS_LOSS}};
}

static void take_verdict(Coach *coach, const SolverJob *job) {
    if (job->verdict != VERDICT_UNKNOWN || !coach->knows[QUESTION_GLANCE])
        coach->light = job->verdict;
    coach->knows[QUESTION_GLANCE] = true;
    coach->knows[QUESTION_LIGHT] |= job->verdict != VERDICT_UNKNOWN;
}

static void take_answer(Coach *coach, SolverJob *job) {
    if (job->question == QUESTION_DEAL) {
        if (job->dealt)
            session_start(
                coach->session,
                &(Record){.variant = job->variant, .deal = job->deal, .level = job->level});
        return;
    }
    if (job->question == QUESTION_APPRAISAL) {
        session_note_appraisal(coach->session, job->appraisal);
        return;
    }
    int played = session_record(coach->session)->played;
    if (job->question == QUESTION_GLANCE ||
        (job->question == QUESTION_HINT && !job->stuck && job->hints.count == 0))
        coach_charge_advice(coach);
    if (job->question <= QUESTION_SOLVE) {
        coach->knows[QUESTION_STUCK] = true;
        coach->stuck = job->stuck;
    }
    if (job->question >= QUESTION_SOLVE)
        take_verdict(coach, job);
    if ((job->stuck || job->verdict == VERDICT_UNWINNABLE) && !coach_knows_lost(coach))
        coach->lost = landmark_at(coach, played);
    if (job->question == QUESTION_HINT) {
        coach->hints = job->hints;
        coach->plan = job->plan;
        coach->hintless = job->verdict;
        if (has_passed(coach, &coach->fork) && coach->fork.played == played)
            leave_out_losing_move(coach);
    } else if (job->question == QUESTION_SOLVE) {
        Diagnosis old = coach->diagnosis;
        coach->diagnosis = job->diagnosis;
        job->diagnosis = old;
        if (job->verdict == VERDICT_UNWINNABLE)
            coach->lost = landmark_at(coach, coach->diagnosis.first_lost);
    }
    coach->knows[job->question] = true;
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
    tally_hint(coach);
    return question;
}

int coach_deals_tried(const Coach *coach) {
    return coach->pending ? coach->pending->deals_tried : 0;
}

static bool knows_win(const Coach *coach) {
    return coach_knows(coach, QUESTION_SOLVE) && coach->diagnosis.verdict == VERDICT_WINNABLE &&
           coach->diagnosis.line.count > 0;
}

static const char *play_out(Coach *coach) {
    const Variant *variant = session_variant(coach->session);
    View view = session_view(coach->session);
    MoveList line = solve_finish(variant, &view, false).line;
    const char *refusal = NULL;
    for (int i = 0; i < line.count && !refusal; i++)
        refusal = session_play(coach->session, line.items[i]);
    move_list_free(&line);
    while (!refusal && !session_is_won(coach->session)) {
        view = session_view(coach->session);
        refusal = session_play(coach->session, finish_next_move(variant, &view));
    }
    return refusal;
}

const char *coach_play_line(Coach *coach, int count) {
    MoveList *line = &coach->diagnosis.line;
    if (session_is_won(coach->session))
        return _("the game is won");
    /* A line stops where the automatic finish can take over, which may be at once. */
    if (!knows_win(coach))
        return coach_can_finish(coach) ? play_out(coach) : _("no way to win is known");
    const char *refusal = NULL;
    int played = 0;
    while (played < count && played < line->count &&
           !(refusal = session_play_with_help(coach->session, line->items[played])))
        played++;
    /* Following one line always wins; a new search for each move might go in circles. */
    line->count -= played;
    coach->diagnosis.solver_moves -= played;
    memmove(line->items, line->items + played, (size_t)line->count * sizeof(Move));
    drop_stale(coach);
    /* A won game has another answer: the length of the solver's win from the deal. */
    coach->knows[QUESTION_SOLVE] = !session_is_won(coach->session);
    return refusal;
}

bool coach_can_finish(const Coach *coach) {
    View view = session_view(coach->session);
    const Variant *variant = session_variant(coach->session);
    return without_line(solve_finish(variant, &view, true)).verdict == VERDICT_WINNABLE ||
           finish_is_certain(variant, &view) || autoplay_can_finish(variant, &view.board);
}

const char *coach_finish(Coach *coach) {
    if (coach_can_finish(coach))
        return play_out(coach);
    if (knows_win(coach) || session_is_won(coach->session))
        return coach_play_line(coach, MAX_GAME_MOVES);
    return coach_knows_lost(coach) ? _("this game can no longer be won")
                                   : _("the win is not yet certain");
}

const char *coach_go_back(Coach *coach) {
    if (!coach_knows(coach, QUESTION_SOLVE) || coach->diagnosis.verdict == VERDICT_UNKNOWN)
        return _("it is not known whether the game is lost");
    if (coach->diagnosis.verdict == VERDICT_WINNABLE)
        return _("the game is not lost");
    if (coach->diagnosis.last_winnable < 0)
        return _("no earlier position is known to be winnable");
    Move next = session_record(coach->session)->moves.items[coach->diagnosis.last_winnable];
    const char *refusal = session_rewind(coach->session, coach->diagnosis.last_winnable);
    if (coach->diagnosis.exact) {
        coach->fork = landmark_at(coach, coach->diagnosis.last_winnable);
        coach->losing_move = next;
    }
    return refusal;
}
