#include "plain/study.h"

#include "app/history_report.h"
#include "app/review_text.h"
#include "base/numbers.h"
#include "plain/narrate.h"

#include <limits.h>

enum { GAMES_TOLD = 10 };

/* Reads the game that `number` names in the history, or else refuses. */
static bool read_past_game(Interpreter *interpreter, Span number, Record *game) {
    History history = {0};
    Error error;
    int64_t index = 0;
    bool valid = store_read_history(&interpreter->session->store, &history, &error);
    const HistoryEntry *entry =
        span_to_number(number, 1, INT_MAX, &index) ? history_find(&history, (int)index) : NULL;
    if (valid && !entry)
        valid = error_set(&error, "there is no game '%s' in the history", excerpt_of(number).text);
    valid = valid && history_game(&history, entry, game, &error);
    if (!valid)
        interpreter_refuse(interpreter, error.message);
    history_free(&history);
    return valid;
}

static void open_review(Interpreter *interpreter, const Record *game) {
    Reviewer *reviewer = &interpreter->reviewer;
    if (!record_same_progress(&reviewer->game.record, game)) {
        if (interpreter->announce)
            interpreter->announce("Reviewing the game.\n");
        reviewer_close(reviewer);
        reviewer_open(reviewer, game, NULL);
    }
    interpreter->reviewed_at = interpreter->session->revision;
}

/* A move's number refers to the game last reviewed, until a game that counts moves on. */
static const Game *game_in_question(const Interpreter *interpreter) {
    const Session *session = interpreter->session;
    const Game *reviewed = &interpreter->reviewer.game;
    bool stands = session->practice || interpreter->reviewed_at == session->revision;
    return stands && record_exists(&reviewed->record) ? reviewed : &session->game;
}

static bool read_position(Interpreter *interpreter, const Game *game, int *position) {
    int64_t number;
    if (span_to_number(interpreter->argument, 0, game->record.played, &number)) {
        *position = (int)number;
        return true;
    }
    Error error;
    error_set(&error, "name a move from 0 to %d, not '%s'", game->record.played,
              excerpt_of(interpreter->argument).text);
    interpreter_refuse(interpreter, error.message);
    return false;
}

static void tell_move(const Reviewer *reviewer, int move, Text *out) {
    const Game *game = &reviewer->game;
    text_addf(out, "Move %d: ", move);
    review_name_move(game, move, game->record.moves.items[move - 1], NULL, out);
    text_add(out, ".");
    Text remark = {0};
    review_remark(game, &reviewer->review, move, NULL, &remark);
    text_addf(out, "%s%s\n", remark.length > 0 ? " " : "", text_string(&remark));
    text_free(&remark);
}

static void tell_summary(const Reviewer *reviewer, Text *out) {
    const Review *review = &reviewer->review;
    review_headline(&reviewer->game, review, out);
    text_add(out, "\nAt the deal: ");
    review_tell_chance(review, 0, out);
    text_add(out, "\n");
    for (int last = 0, move; (move = review_next_marked(review, last, 1)) > last; last = move)
        tell_move(reviewer, move, out);
    text_add(out, "Type review and a number for the table after that move, or practise and a "
                  "number to play on from it.\n");
}

static void tell_position(const Reviewer *reviewer, int position, Text *out) {
    if (position > 0)
        tell_move(reviewer, position, out);
    text_addf(out, "Verdict: %s. ",
              review_verdict_words(&reviewer->game, &reviewer->review, position));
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
            has_argument ? game_in_question(interpreter) : &interpreter->session->game;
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
    if (game == &session->game)
        reviewer_close(&interpreter->reviewer);
    session_practise(session, &game->record, position);
    text_add(&interpreter->speech, "This is practice, so nothing counts. Type resume to end it.\n");
    narrate_table(&session->game, &interpreter->speech);
}

void study_resume(Interpreter *interpreter) {
    Session *session = interpreter->session;
    if (session->practice) {
        session_end_practice(session);
    } else if (session->game.record.day) {
        session_leave_daily(session);
    } else {
        interpreter_refuse(interpreter, "this is your usual game");
        return;
    }
    if (session->stand_in)
        interpreter_offer(interpreter, &(Record){0});
    else
        narrate_table(&session->game, &interpreter->speech);
}

static void tell_entry(const HistoryEntry *entry, Text *out) {
    history_report_entry(entry, out);
    text_addf(out, " Finished %s.\n", date_local_text(entry->result.finished).text);
}

void study_history(Interpreter *interpreter) {
    History history = {0};
    Error error;
    int64_t wanted = GAMES_TOLD;
    Span argument = interpreter->argument;
    if (argument.length > 0 && !span_to_number(argument, 1, INT_MAX, &wanted)) {
        error_set(&error, "history takes a number of games, not '%s'", excerpt_of(argument).text);
        interpreter_refuse(interpreter, error.message);
    } else if (!store_read_history(&interpreter->session->store, &history, &error)) {
        interpreter_refuse(interpreter, error.message);
    } else {
        text_addf(&interpreter->speech, "The history has %s.\n",
                  phrase_count(history.count, "game").text);
        for (int i = 1; i <= min_int(history.count, (int)wanted); i++)
            tell_entry(&history.entries[history.count - i], &interpreter->speech);
        if (history.count > 0)
            text_add(&interpreter->speech, "Type review game or replay, and a game's number.\n");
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
