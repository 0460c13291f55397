#include "plain/interpreter.h"

#include "app/phrases.h"
#include "base/json.h"
#include "base/memory.h"
#include "engine/notation.h"
#include "engine/view.h"
#include "plain/deals.h"
#include "plain/moves.h"
#include "plain/narrate.h"
#include "plain/position_json.h"
#include "plain/study.h"

static const Record NEW_DEAL = {0};

static Game *game_of(Interpreter *interpreter) {
    return &interpreter->session->game;
}

void interpreter_refuse(Interpreter *interpreter, const char *reason) {
    interpreter->refused = true;
    error_set(&interpreter->refusal, "%s", reason);
    text_clear(&interpreter->members);
    text_clear(&interpreter->speech);
    phrase_sentence(reason, &interpreter->speech);
    text_add(&interpreter->speech, "\n");
    if (reason == SESSION_OVERTAKEN)
        narrate_table(game_of(interpreter), &interpreter->speech);
}

static void consult(Interpreter *interpreter, Question question) {
    coach_ask(&interpreter->coach, question);
    coach_collect(&interpreter->coach, 0);
}

static void start(Interpreter *interpreter, const Record *given) {
    const Session *session = interpreter->session;
    bool discards = session_would_discard(session, given);
    unsigned revision = session->revision;
    if (interpreter->announce && !record_exists(given) && session->settings.level > LEVEL_ANY)
        interpreter->announce("Looking for a deal of the chosen level. Control-C quits.\n");
    coach_deal(&interpreter->coach, given);
    coach_collect(&interpreter->coach, 0);
    if (!record_exists(given) && session->revision == revision) {
        interpreter_refuse(interpreter, "the search for a deal was stopped");
        return;
    }
    if (discards)
        text_add(&interpreter->speech, "The game that was in progress is given up.\n");
    narrate_table(game_of(interpreter), &interpreter->speech);
}

static void offer(Interpreter *interpreter, const Record *given) {
    if (interpreter->asks && session_would_discard(interpreter->session, given)) {
        session_show_replaced(interpreter->session, given);
        interpreter->confirming = given;
        const Record *game = &game_of(interpreter)->record;
        text_addf(&interpreter->speech, "Give up the game in progress? It is %s, ",
                  variant_title(&game->variant).text);
        if (game->day != 0)
            text_addf(&interpreter->speech, "%s, ", phrase_deal(game).text);
        text_addf(&interpreter->speech, "after %s. Type yes or no.\n",
                  phrase_count(game->played, "move").text);
        json_bool(&interpreter->members, "confirm", true);
    } else {
        start(interpreter, given);
    }
}

void interpreter_offer(Interpreter *interpreter, const Record *deal) {
    interpreter->offered = *deal;
    offer(interpreter, &interpreter->offered);
}

/* Tells how a command that began after `played` moves turned out. */
static void tell_change(Interpreter *interpreter, int played, const char *refusal) {
    const Game *game = game_of(interpreter);
    if (refusal) {
        interpreter_refuse(interpreter, refusal);
    } else if (game->record.played > played) {
        narrate_moves(game, played, &interpreter->speech);
    } else {
        View view = session_view(interpreter->session);
        View before = game_view(game, played);
        text_addf(&interpreter->speech, "Took back %s.\n",
                  phrase_count(played - game->record.played, "move").text);
        narrate_difference(&game->record.variant, &before, &view, &interpreter->speech);
    }
}

static void change(Interpreter *interpreter, const char *(*action)(Session *session)) {
    int played = game_of(interpreter)->record.played;
    tell_change(interpreter, played, action(interpreter->session));
}

static void run_undo(Interpreter *interpreter) {
    change(interpreter, session_undo);
}

static void run_redo(Interpreter *interpreter) {
    change(interpreter, session_redo);
}

static void run_auto(Interpreter *interpreter) {
    change(interpreter, session_play_safe_cards);
}

static void run_new(Interpreter *interpreter) {
    offer(interpreter, &NEW_DEAL);
}

static void run_show(Interpreter *interpreter) {
    narrate_table(game_of(interpreter), &interpreter->speech);
}

static void run_restart(Interpreter *interpreter) {
    session_restart(interpreter->session);
    run_show(interpreter);
}

static void run_score(Interpreter *interpreter) {
    narrate_score(game_of(interpreter), &interpreter->speech);
}

/* For replies that the position does not carry. */
static void add_speech_as_help(Interpreter *interpreter) {
    json_string(&interpreter->members, "help", text_string(&interpreter->speech));
}

static void run_rules(Interpreter *interpreter) {
    variant_describe(session_variant(interpreter->session), &interpreter->speech);
    add_speech_as_help(interpreter);
}

static void run_quit(Interpreter *interpreter) {
    interpreter->quit = true;
}

static void run_hint(Interpreter *interpreter) {
    Session *session = interpreter->session;
    coach_ask_hint(&interpreter->coach);
    coach_collect(&interpreter->coach, 0);
    const Hint *hint = coach_hint(&interpreter->coach);
    if (!hint) {
        text_add(&interpreter->speech, "No move is worth making.\n");
        json_string(&interpreter->members, "hint", NULL);
        return;
    }
    View view = session_view(session);
    MoveText move = notation_format(session_variant(session), &view.board, hint->move);
    json_string(&interpreter->members, "hint", move.text);
    json_string(&interpreter->members, "why", hint->why);
    text_add(&interpreter->speech, "Hint: ");
    phrase_move(session_variant(session), &view, hint->move, CARDS_IN_WORDS, &interpreter->speech);
    text_addf(&interpreter->speech, " (%s). Type %s\n", hint->why, move.text);
}

static void run_solve(Interpreter *interpreter) {
    const Diagnosis *diagnosis = &interpreter->coach.diagnosis;
    consult(interpreter, QUESTION_SOLVE);
    json_string(&interpreter->members, "verdict", verdict_name(diagnosis->verdict));
    phrase_diagnosis(game_of(interpreter), diagnosis, NULL, &interpreter->speech);
    if (diagnosis->line.count > 0 && !coach_can_finish(&interpreter->coach))
        text_add(&interpreter->speech,
                 " Type step for the next move or finish for the rest; either counts as help.");
    if (diagnosis->verdict == VERDICT_UNWINNABLE && diagnosis->exact)
        json_number(&interpreter->members, "lost_at", diagnosis->last_winnable + 1);
    if (diagnosis->verdict == VERDICT_UNWINNABLE && diagnosis->last_winnable >= 0)
        text_add(&interpreter->speech, " Type back to return to the last winnable position.");
    text_add(&interpreter->speech, "\n");
}

/* Plays `count` of the solver's moves, or with 0 goes back to where it could still win. */
static void follow_solver(Interpreter *interpreter, int count) {
    int played = game_of(interpreter)->record.played;
    consult(interpreter, QUESTION_SOLVE);
    tell_change(interpreter, played,
                count ? coach_play_line(&interpreter->coach, count)
                      : coach_go_back(&interpreter->coach));
}

static void run_step(Interpreter *interpreter) {
    follow_solver(interpreter, 1);
}

static void run_finish(Interpreter *interpreter) {
    int played = game_of(interpreter)->record.played;
    if (coach_can_finish(&interpreter->coach))
        tell_change(interpreter, played, coach_finish(&interpreter->coach));
    else
        follow_solver(interpreter, MAX_GAME_MOVES);
}

static void run_back(Interpreter *interpreter) {
    follow_solver(interpreter, 0);
}

static void run_help(Interpreter *interpreter);

static const struct {
    const char *name, *alias;
    const char *argument; /* as the help shows it; "" if it takes none */
    void (*run)(Interpreter *interpreter);
    bool changes; /* so it is dropped if the game has moved on elsewhere */
    const char *help;
} COMMANDS[] = {
    {"show", "look", "", run_show, false,
     "tell the table; show 3, show waste or show foundations tells just that"},
    {"score", NULL, "", run_score, false, "tell the score, moves and time"},
    {"undo", "u", "", run_undo, true, "take back a move"},
    {"redo", "r", "", run_redo, true, "make it again"},
    {"auto", "a", "", run_auto, true, "play every card that can safely go up"},
    {"hint", "h", "", run_hint, false, "suggest a move; again for the next best"},
    {"solve", NULL, "", run_solve, false, "tell whether the game can still be won"},
    {"step", NULL, "", run_step, true, "let the solver play one move"},
    {"finish", NULL, "", run_finish, true, "let the solver play the rest"},
    {"back", NULL, "", run_back, true, "return to the last winnable position"},
    {"new", NULL, "", run_new, true, "deal a new game"},
    {"restart", NULL, "", run_restart, true, "play this deal from the start"},
    {"level", NULL, " [easy, medium, hard or any]", deals_level, false,
     "choose the level of new deals"},
    {"daily", NULL, " [YYYY-MM-DD]", deals_daily, true, "play today's deal, or an earlier day's"},
    {"calendar", NULL, " [YYYY-MM]", deals_calendar, false, "tell how a month's daily deals went"},
    {"review", NULL, " [MOVE]", study_review, false,
     "tell the game's mistakes, or the table and the chance after a move; review game 3 tells of a "
     "past game"},
    {"practise", "practice", " [MOVE]", study_practise, true,
     "play on from a move of the game last reviewed; nothing counts"},
    {"resume", NULL, "", study_resume, true, "return from practice, or from the daily deal"},
    {"history", NULL, " [COUNT]", study_history, false, "tell the latest games"},
    {"replay", NULL, " GAME", study_replay, true, "deal a game of the history again"},
    {"rules", NULL, "", run_rules, false, "tell the rules"},
    {"help", "?", "", run_help, false, "tell this list"},
    {"quit", "q", "", run_quit, false, "save and quit"},
};

static void run_help(Interpreter *interpreter) {
    text_addf(&interpreter->speech, "Type one move or command a line. %s\n",
              session_variant(interpreter->session)->rules->notation_help);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        text_addf(&interpreter->speech, "%s%s: %s.\n", COMMANDS[i].name, COMMANDS[i].argument,
                  COMMANDS[i].help);
    add_speech_as_help(interpreter);
}

static void show_pile(Interpreter *interpreter, Span name) {
    const Variant *variant = session_variant(interpreter->session);
    View view = session_view(interpreter->session);
    Error error;
    if (!narrate_named(variant, &view, name, &interpreter->speech)) {
        error_set(&error, "there is no pile '%s'", excerpt_of(name).text);
        interpreter_refuse(interpreter, error.message);
    }
}

static void run_move(Interpreter *interpreter, Span line) {
    Session *session = interpreter->session;
    int played = session->game.record.played;
    Reading reading = {interpreter->notation, session_autoplays(session)};
    MoveList moves = {0};
    Error error;
    const char *refusal =
        moves_read(&session->game, reading, line, &moves, &error) ? NULL : error.message;
    for (int i = 0; !refusal && i < moves.count; i++)
        refusal = session_play(session, moves.items[i]);
    if (refusal || moves.count > 0)
        tell_change(interpreter, played, refusal);
    move_list_free(&moves);
}

static int find_command(Span word, Span argument) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        bool named = span_is(word, COMMANDS[i].name) ||
                     (COMMANDS[i].alias && span_is(word, COMMANDS[i].alias));
        if (named && (argument.length == 0 || *COMMANDS[i].argument))
            return i;
    }
    return -1;
}

void interpreter_run(Interpreter *interpreter, Span line) {
    const Record *offered = interpreter->confirming;
    interpreter->confirming = NULL;
    Span argument = line, first;
    span_next_word(&argument, &first);
    argument = span_trim(argument);
    interpreter->argument = argument;
    int command = find_command(first, argument);
    bool shows_pile = span_is(first, "show") && argument.length > 0;

    if (session_catch_up(interpreter->session)) {
        if (command < 0 ? !shows_pile : COMMANDS[command].changes) {
            interpreter_refuse(interpreter, SESSION_OVERTAKEN);
            return;
        }
        phrase_sentence(SESSION_OVERTAKEN, &interpreter->speech);
        text_add(&interpreter->speech, "\n");
    }
    if (offered && (span_is(line, "yes") || span_is(line, "y")))
        start(interpreter, offered);
    else if (offered && (span_is(line, "no") || span_is(line, "n")))
        run_show(interpreter);
    else if (offered && (command < 0 || COMMANDS[command].run != run_quit))
        offer(interpreter, offered);
    else if (command >= 0)
        COMMANDS[command].run(interpreter);
    else if (shows_pile)
        show_pile(interpreter, argument);
    else
        run_move(interpreter, line);
}

void interpreter_open(Interpreter *interpreter, Session *session, const Opening *opening, bool json,
                      bool asks, Announce *announce) {
    *interpreter =
        (Interpreter){.session = session, .json = json, .asks = asks, .announce = announce};
    coach_open(&interpreter->coach, session, NULL);
    if (session_needs_deal(session, opening))
        offer(interpreter, &opening->given);
    else
        run_show(interpreter);
    if (!interpreter->confirming && !interpreter->refused)
        text_add(&interpreter->speech, "Type a move, or help.\n");
}

void interpreter_close(Interpreter *interpreter) {
    coach_close(&interpreter->coach);
    reviewer_close(&interpreter->reviewer);
    text_free(&interpreter->speech);
    text_free(&interpreter->members);
}

/* A win, or a game that has just become stuck or certain. */
static void tell_status(Interpreter *interpreter, bool stuck, Text *out) {
    const Game *game = game_of(interpreter);
    if (game_is_won(game) && !interpreter->refused && !interpreter->quit) {
        text_add(out, game->record.helped ? "Won with help. " : "You won! ");
        narrate_score(game, out);
        text_add(out, interpreter->session->practice ? "That was practice. Type resume to end it.\n"
                                                     : "Type new for another deal.\n");
    }
    if (stuck && !interpreter->told_stuck)
        text_add(out, "The game is stuck: no move can lead anywhere. Type undo, restart or new.\n");
    interpreter->told_stuck = stuck;
    bool certain = coach_can_finish(&interpreter->coach);
    if (certain && !interpreter->told_certain)
        text_add(out, "The win is certain. Type finish to play it out; that is not help.\n");
    interpreter->told_certain = certain;
}

void interpreter_reply(Interpreter *interpreter, Text *out) {
    consult(interpreter, QUESTION_STUCK);
    bool stuck = interpreter->coach.stuck;
    if (interpreter->json) {
        json_open(out, NULL, '{');
        json_bool(out, "ok", !interpreter->refused);
        if (interpreter->refused)
            json_string(out, "error", interpreter->refusal.message);
        position_json(interpreter->session, stuck, out);
        json_raw(out, NULL, text_string(&interpreter->members));
        json_close(out, '}');
        text_add(out, "\n");
    } else {
        text_add(out, text_string(&interpreter->speech));
        tell_status(interpreter, stuck, out);
    }
    interpreter->refused = false;
    text_clear(&interpreter->speech);
    text_clear(&interpreter->members);
}
