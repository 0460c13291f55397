#include "plain/study.h"

#include "app/history_report.h"
#include "app/past.h"
#include "app/review_text.h"
#include "base/language.h"
#include "base/numbers.h"
#include "plain/narrate.h"

#include <limits.h>

enum { GAMES_TOLD = 10 };

/* Reads the game that `number` names in the history, or else refuses. */
static bool read_past_game(Interpreter *interpreter, Span number, Record *game) {
    Error error;
    bool found = past_game(session_store(interpreter->session), number, game, &error);
    if (!found)
        interpreter_refuse(interpreter, "%s", error.message);
    return found;
}

static void open_review(Interpreter *interpreter, const Record *game) {
    Reviewer *reviewer = &interpreter->reviewer;
    if (!record_same_progress(&reviewer->game.record, game)) {
        if (interpreter->announce)
            interpreter->announce(_("Reviewing the game."));
        reviewer_close(reviewer);
        reviewer_open(reviewer, game, NULL);
    }
    interpreter->reviewed_at = session_revision(interpreter->session);
}

/* A move's number refers to the game last reviewed, until a game that counts moves on. */
static const Game *game_in_question(const Interpreter *interpreter) {
    const Session *session = interpreter->session;
    const Game *reviewed = &interpreter->reviewer.game;
    bool stands = session_mode(session) == SESSION_PRACTICE ||
                  interpreter->reviewed_at == session_revision(session);
    return stands && record_exists(&reviewed->record) ? reviewed : session_game(session);
}

static bool read_position(Interpreter *interpreter, const Game *game, int *position) {
    int64_t number;
    if (span_to_number(interpreter->argument, 0, game->record.played, &number)) {
        *position = (int)number;
        return true;
    }
    interpreter_refuse(interpreter, _("name a move from 0 to %d, not '%s'"), game->record.played,
                       excerpt_of(interpreter->argument).text);
    return false;
}

static void tell_move(const Reviewer *reviewer, int move, Text *out) {
    const Game *game = &reviewer->game;
    Text words = {0}, remark = {0};
    review_name_move(game, move, game->record.moves.items[move - 1], NULL, &words);
    text_addf(out, _("Move %d: %s."), move, text_string(&words));
    text_free(&words);
    review_remark(game, &reviewer->review, move, NULL, &remark);
    text_addf(out, "%s%s\n", remark.length > 0 ? " " : "", text_string(&remark));
    text_free(&remark);
}

static void tell_summary(const Reviewer *reviewer, Text *out) {
    const Review *review = &reviewer->review;
    review_headline(&reviewer->game, review, out);
    text_addf(out, "\n%s ", _("At the deal:"));
    review_tell_chance(review, 0, out);
    text_add(out, "\n");
    for (int last = 0, move; (move = review_next_marked(review, last, 1)) > last; last = move)
        tell_move(reviewer, move, out);
    text_line(out, _("Type review and a number for the table after that move, or practise and a "
                     "number to play on from it."));
}

static void tell_position(const Reviewer *reviewer, int position, Text *out) {
    if (position > 0)
        tell_move(reviewer, position, out);
    text_addf(out, _("Verdict: %s."),
              review_verdict_words(&reviewer->game, &reviewer->review, position));
    text_add(out, " ");
    review_tell_chance(&reviewer->review, position, out);
    text_add(out, "\n");
    Game then = reviewer->game;
    then.record.played = position;
    narrate_table(&then, out);
}

static bool open_past_review(Interpreter *interpreter, Span number) {
    Record past = {0};
    bool found = read_past_game(interpreter, number, &past);
    if (found)
        open_review(interpreter, &past);
    record_free(&past);
    return found;
}

void study_review(Interpreter *interpreter) {
    const Reviewer *reviewer = &interpreter->reviewer;
    Span rest = interpreter->argument, word = {0};
    int position = -1;
    bool has_argument = span_next_word(&rest, &word);
    if (has_argument && span_is(word, "game")) {
        if (!open_past_review(interpreter, span_trim(rest)))
            return;
    } else {
        const Game *game =
            has_argument ? game_in_question(interpreter) : session_game(interpreter->session);
        if (has_argument && !read_position(interpreter, game, &position))
            return;
        open_review(interpreter, &game->record);
    }
    if (position < 0)
        tell_summary(reviewer, &interpreter->speech);
    else
        tell_position(reviewer, position, &interpreter->speech);
    review_json(&reviewer->game, &reviewer->review, "review", &interpreter->members);
}

void study_practise(Interpreter *interpreter) {
    Session *session = interpreter->session;
    const Game *game = game_in_question(interpreter);
    int position = game->record.played;
    if (interpreter->argument.length > 0 && !read_position(interpreter, game, &position))
        return;
    if (game == session_game(session))
        reviewer_close(&interpreter->reviewer);
    session_practise(session, &game->record, position);
    text_line(&interpreter->speech,
              _("This is practice, so nothing counts. Type resume to end it."));
    interpreter_tell_table(interpreter);
}

void study_resume(Interpreter *interpreter) {
    Session *session = interpreter->session;
    if (!session_can_return(session)) {
        interpreter_refuse(interpreter, _("this is your usual game"));
        return;
    }
    session_return_to_game(session);
    if (session_mode(session) == SESSION_NEEDS_DEAL)
        interpreter_offer(interpreter, &(Record){0});
    else
        interpreter_tell_table(interpreter);
}

static void tell_entry(const HistoryEntry *entry, Text *out) {
    history_report_entry(entry, out);
    text_add(out, " ");
    /* TRANSLATORS: a date and a time. */
    text_linef(out, _("Finished %s."), date_local_text(entry->result.finished).text);
}

void study_history(Interpreter *interpreter) {
    History history = {0};
    Error error;
    int64_t wanted = GAMES_TOLD;
    Span argument = interpreter->argument;
    if (argument.length > 0 && !span_to_number(argument, 1, INT_MAX, &wanted)) {
        interpreter_refuse(interpreter, _("history takes a number of games, not '%s'"),
                           excerpt_of(argument).text);
    } else if (!store_read_history(session_store(interpreter->session), &history, &error)) {
        interpreter_refuse(interpreter, "%s", error.message);
    } else {
        text_linef(&interpreter->speech,
                   P_("The history has %d game.", "The history has %d games.", history.count),
                   history.count);
        for (int i = 1; i <= min_int(history.count, (int)wanted); i++)
            tell_entry(&history.entries[history.count - i], &interpreter->speech);
        if (history.count > 0)
            text_line(&interpreter->speech, _("Type review game or replay, and a game's number."));
        history_report_json(&history, &(VariantSpec){0}, (int)wanted, &interpreter->members);
    }
    history_free(&history);
}

void study_replay(Interpreter *interpreter) {
    Record past = {0};
    if (read_past_game(interpreter, interpreter->argument, &past)) {
        Record again = record_dealt_again(&past);
        interpreter_offer(interpreter, &again);
    }
    record_free(&past);
}
