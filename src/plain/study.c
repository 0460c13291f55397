#include "plain/study.h"

#include "app/history_report.h"
#include "app/report.h"
#include "app/reveal.h"
#include "app/review_text.h"
#include "base/json.h"
#include "base/language.h"
#include "base/numbers.h"
#include "os/clock.h"
#include "plain/narrate.h"

#include <limits.h>

enum { GAMES_TOLD = 10 };

/* Reads the game that `number` names in the history, or else refuses. */
static bool read_past_game(Interpreter *interpreter, Span number, Record *game) {
    Error error;
    bool found = store_read_past_game(session_store(interpreter->session), number, game, &error);
    if (!found)
        interpreter_refuse(interpreter, "%s", error.message);
    return found;
}

static void open_review(Interpreter *interpreter, const Record *game) {
    Reviewer *reviewer = &interpreter->reviewer;
    if (!record_same_progress(&reviewer->game.record, game)) {
        if (interpreter->announce)
            interpreter->announce(_("Reviewing the game."));
        interpreter->retry = (Retry){0};
        reviewer_close(reviewer);
        reviewer_open(reviewer, game, NULL);
    }
    session_charge(interpreter->session, &reviewer->game.record, CHARGE_ADVICE);
    coach_note_review(&interpreter->coach, reviewer);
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

static bool read_position(Interpreter *interpreter, const Game *game, int first, int *position) {
    int64_t number;
    if (span_to_number(interpreter->argument, first, game->record.played, &number)) {
        *position = (int)number;
        return true;
    }
    interpreter_refuse(interpreter, _("name a move from %d to %d, not '%s'"), first,
                       game->record.played, excerpt_of(interpreter->argument).text);
    return false;
}

static void tell_summary(const Reviewer *reviewer, Text *out) {
    const Review *review = &reviewer->review;
    text_line(out, review_headline(&reviewer->game, review).text);
    review_tell_marks(&reviewer->game, review, out);
    if (review_key_move(review) > 0)
        text_linef(out, _("Type try to look for a better move in place of move %d."),
                   review_key_move(review));
    text_line(out, _("Type review and a number for the table after that move, or practise and a "
                     "number to play on from it."));
}

static void tell_position(const Reviewer *reviewer, int position, Text *out) {
    if (position > 0)
        review_tell_move(&reviewer->game, &reviewer->review, position, out);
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
        if (has_argument && !read_position(interpreter, game, 0, &position))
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
    if (interpreter->argument.length > 0 && !read_position(interpreter, game, 0, &position))
        return;
    if (game == session_game(session))
        reviewer_close(&interpreter->reviewer);
    session_practise(session, &game->record, position);
    text_line(&interpreter->speech,
              _("This is practice, so nothing counts. Type resume to end it."));
    interpreter_tell_table(interpreter);
}

/* After a success the next mark, and otherwise the same one again. */
static int move_to_try(const Interpreter *interpreter) {
    const Retry *retry = &interpreter->retry;
    if (retry->number == 0)
        return review_key_move(&interpreter->reviewer.review);
    int next = retry->mends ? retry_next_mark(retry, &interpreter->reviewer) : 0;
    return next ? next : retry->number;
}

void study_try(Interpreter *interpreter) {
    const Reviewer *reviewer = &interpreter->reviewer;
    const Game *game = game_in_question(interpreter);
    int number = 0;
    if (interpreter->argument.length > 0 && !read_position(interpreter, game, 1, &number))
        return;
    open_review(interpreter, &game->record);
    if (number > 0)
        interpreter->retry = (Retry){0};
    else
        number = move_to_try(interpreter);
    if (number == 0) {
        interpreter_refuse(interpreter, _("no move is marked"));
        return;
    }
    retry_start(&interpreter->retry, number);
    session_practise(interpreter->session, &reviewer->game.record, number - 1);
    interpreter->retry_at = session_revision(interpreter->session);
    interpreter_tell_table(interpreter);
    text_linef(&interpreter->speech,
               _("This is the table before move %d. Type a move, and it will be judged. It is "
                 "practice, so nothing counts; type resume to end it."),
               number);
    json_number(&interpreter->members, "trying", number);
}

void study_note_move(Interpreter *interpreter, unsigned revision_before, Move move) {
    Retry *retry = &interpreter->retry;
    const Reviewer *reviewer = &interpreter->reviewer;
    if (retry->number == 0 || retry->judged || revision_before != interpreter->retry_at)
        return;
    retry_judge(retry, reviewer, move);
    Text *out = &interpreter->speech;
    Phrase words = retry_tell(retry, reviewer, NULL);
    text_line(out, words.text);
    json_bool(&interpreter->members, "mended", retry->mends);
    json_string(&interpreter->members, "judgement", words.text);
    if (!retry->mends)
        text_line(out, _("Type try for another go."));
    else if (retry_next_mark(retry, reviewer))
        text_linef(out, _("Type try for the next mark, at move %d, or play on."),
                   retry_next_mark(retry, reviewer));
    else
        text_line(out, _("That was the last mark. Play on, or type resume."));
}

void study_reveal(Interpreter *interpreter) {
    const Game *game = session_game(interpreter->session);
    bool agreed = span_is(interpreter->argument, "yes");
    Text cards = {0};
    reveal_tell(game, game->record.played, NULL, &cards);
    if (interpreter->argument.length > 0 && !agreed) {
        interpreter_refuse(interpreter, _("reveal takes yes or nothing, not '%s'"),
                           excerpt_of(interpreter->argument).text);
    } else if (cards.length == 0) {
        interpreter_refuse(interpreter, _("no card is hidden"));
    } else if (!agreed && session_would_be_helped(interpreter->session, &game->record)) {
        interpreter_refuse(
            interpreter,
            _("that would make a win count as won with help; type reveal yes to go ahead"));
    } else {
        session_charge(interpreter->session, &game->record, CHARGE_HELP);
        text_add(&interpreter->speech, cards.bytes);
        json_string(&interpreter->members, "revealed", cards.bytes);
    }
    text_free(&cards);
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

void study_stats(Interpreter *interpreter) {
    VariantSpec filter = {0};
    Error error;
    if (interpreter->argument.length > 0 && !spec_name(&filter, interpreter->argument, &error)) {
        interpreter_refuse(interpreter, "%s", error.message);
        return;
    }
    session_update_store(interpreter->session);
    const Store *store = session_store(interpreter->session);
    report_sentences(store, &filter, clock_today(), &interpreter->speech);
    report_json(store, &filter, clock_today(), "stats", &interpreter->members);
}

void study_replay(Interpreter *interpreter) {
    Record past = {0};
    if (read_past_game(interpreter, interpreter->argument, &past)) {
        Record again = record_dealt_again(&past);
        interpreter_offer(interpreter, &again);
    }
    record_free(&past);
}
