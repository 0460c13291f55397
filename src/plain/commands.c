#include "plain/commands.h"

#include "app/phrases.h"
#include "app/scorecard.h"
#include "app/today.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "engine/notation.h"
#include "os/clock.h"
#include "os/locale.h"
#include "plain/deals.h"
#include "plain/moves.h"
#include "plain/narrate.h"
#include "plain/study.h"

/* Tells how a command that began after `played` moves turned out. */
static void tell_change(Interpreter *interpreter, int played, const char *refusal) {
    const Game *game = session_game(interpreter->session);
    if (refusal) {
        interpreter_refuse(interpreter, "%s", refusal);
    } else if (game->record.played > played) {
        narrate_moves(game, played, &interpreter->speech);
    } else {
        View view = session_view(interpreter->session);
        View before = game_view(game, played);
        int count = played - game->record.played;
        text_linef(&interpreter->speech, P_("Took back %d move.", "Took back %d moves.", count),
                   count);
        narrate_difference(&game->record.variant, &before, &view, &interpreter->speech);
    }
}

static void change(Interpreter *interpreter, const char *(*action)(Session *session)) {
    int played = session_record(interpreter->session)->played;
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
    interpreter_offer(interpreter, &(Record){0});
}

static void run_fair(Interpreter *interpreter) {
    interpreter_offer(interpreter, &(Record){.level = LEVEL_ANY});
}

static void run_restart(Interpreter *interpreter) {
    session_restart(interpreter->session);
    interpreter_tell_table(interpreter);
}

static void run_score(Interpreter *interpreter) {
    narrate_score(session_game(interpreter->session), &interpreter->speech);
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
        text_line(&interpreter->speech, coach_why_no_hint(&interpreter->coach));
        json_string(&interpreter->members, "hint", NULL);
        return;
    }
    View view = session_view(session);
    MoveText move = notation_format(session_variant(session), &view.board, hint->move);
    json_string(&interpreter->members, "hint", move.text);
    Phrase reason = phrase_reason(session_variant(session), hint, NULL);
    json_string(&interpreter->members, "why", reason.text);
    /* TRANSLATORS: a move in words, what it is for, and the move as it is typed. */
    text_linef(&interpreter->speech, _("Hint: %s (%s). Type %s"),
               phrase_move(session_variant(session), &view, hint->move, NULL).text, reason.text,
               move.text);
}

static void tell_verdict(Interpreter *interpreter) {
    const Diagnosis *diagnosis = &interpreter->coach.diagnosis;
    Text *out = &interpreter->speech;
    interpreter_consult(interpreter, QUESTION_SOLVE);
    json_string(&interpreter->members, "verdict", verdict_name(diagnosis->verdict));
    text_add(out, phrase_diagnosis(session_game(interpreter->session), diagnosis, NULL).text);
    if (diagnosis->line.count > 0 && !coach_can_finish(&interpreter->coach))
        text_add_sentence(
            out, _("Type step for the next move or finish for the rest; either counts as help."));
    if (diagnosis->verdict == VERDICT_UNWINNABLE && diagnosis->exact)
        json_number(&interpreter->members, "lost_at", diagnosis->last_winnable + 1);
    if (diagnosis->verdict == VERDICT_UNWINNABLE && diagnosis->last_winnable >= 0)
        text_add_sentence(out, _("Type back to return to the last winnable position."));
    text_add(out, "\n");
}

static void run_solve(Interpreter *interpreter) {
    coach_charge_advice(&interpreter->coach);
    tell_verdict(interpreter);
}

static void run_result(Interpreter *interpreter) {
    int solver_moves = 0;
    if (session_is_won(interpreter->session)) {
        interpreter_consult(interpreter, QUESTION_SOLVE);
        solver_moves = interpreter->coach.diagnosis.solver_moves;
        json_number_or_null(&interpreter->members, "solver_moves", solver_moves, solver_moves > 0);
    }
    interpreter_appraise(interpreter);
    interpreter_tell_result(interpreter, solver_moves);
    if (interpreter->coach.stuck)
        tell_verdict(interpreter);
}

static void run_share(Interpreter *interpreter) {
    Text lines = {0};
    bool ascii = !locale_is_utf8() || session_is_on(interpreter->session, SWITCH_ASCII);
    if (interpreter->argument.length == 0) {
        scorecard_share(interpreter->session, ascii && !interpreter->json, &lines);
    } else if (span_is(interpreter->argument, "today")) {
        session_update_store(interpreter->session);
        today_share(session_store(interpreter->session), clock_today(), clock_today(),
                    ascii && !interpreter->json, &lines);
    } else {
        interpreter_refuse(interpreter, _("share takes today or nothing, not '%s'"),
                           excerpt_of(interpreter->argument).text);
        return;
    }
    text_line(&interpreter->speech, lines.bytes);
    json_string(&interpreter->members, "share", lines.bytes);
    text_free(&lines);
    interpreter->quiet = true;
}

/* Plays `count` of the solver's moves, or with 0 goes back to where it could still win. */
static void follow_solver(Interpreter *interpreter, int count) {
    int played = session_record(interpreter->session)->played;
    interpreter_consult(interpreter, QUESTION_SOLVE);
    coach_charge_advice(&interpreter->coach);
    tell_change(interpreter, played,
                count ? coach_play_line(&interpreter->coach, count)
                      : coach_go_back(&interpreter->coach));
}

static void run_step(Interpreter *interpreter) {
    follow_solver(interpreter, 1);
}

static void run_finish(Interpreter *interpreter) {
    int played = session_record(interpreter->session)->played;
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
    /* TRANSLATORS: what each command does. Leave the commands as they are typed. */
    {"show", "look", "", interpreter_tell_table, false,
     N_("tell the table; show 3, show waste or show foundations tells just that")},
    {"score", NULL, "", run_score, false, N_("tell the score, moves and time")},
    {"undo", "u", "", run_undo, true, N_("take back a move")},
    {"redo", "r", "", run_redo, true, N_("make it again")},
    {"auto", "a", "", run_auto, true, N_("play every card that can safely go up")},
    {"hint", "h", "", run_hint, false, N_("suggest a move; again for the next best")},
    {"solve", NULL, "", run_solve, false, N_("tell whether the game can still be won")},
    {"step", NULL, "", run_step, true, N_("let the solver play one move")},
    {"finish", NULL, "", run_finish, true, N_("let the solver play the rest")},
    {"back", NULL, "", run_back, true, N_("return to the last winnable position")},
    {"result", NULL, "", run_result, false, N_("tell how the game went")},
    {"share", NULL, " [today]", run_share, false,
     N_("tell the result, and a command that deals the same game")},
    {"new", NULL, "", run_new, true, N_("deal a new game")},
    {"fair", NULL, "", run_fair, true, N_("deal a game that good play wins")},
    {"restart", NULL, "", run_restart, true, N_("play this deal from the start")},
    {"level", NULL, " [easy|medium|hard|any]", deals_level, false,
     N_("choose the level of new deals")},
    {"daily", NULL, " [YYYY-MM-DD]", deals_daily, true,
     N_("play this game's deal of today, or of an earlier day")},
    {"today", NULL, " [YYYY-MM-DD] [1|2|3]", deals_today, true,
     N_("tell the day's three deals and the streak, or play one of them")},
    {"calendar", NULL, " [YYYY-MM]", deals_calendar, false,
     N_("tell how a month's daily deals went")},
    {"review", NULL, " [MOVE]", study_review, false,
     N_("tell the game's mistakes, or the table and the chance after a move; review game 3 tells "
        "of a "
        "past game")},
    {"practise", "practice", " [MOVE]", study_practise, true,
     N_("play on from a move of the game last reviewed; nothing counts")},
    {"try", NULL, " [MOVE]", study_try, true,
     N_("go to just before a marked move, and have another judged")},
    {"reveal", NULL, " [yes]", study_reveal, true,
     N_("tell the hidden cards, which counts as help")},
    {"resume", NULL, "", study_resume, true, N_("return from practice, or from the daily deal")},
    {"history", NULL, " [COUNT]", study_history, false, N_("tell the latest games")},
    {"replay", NULL, " GAME", study_replay, true, N_("deal a game of the history again")},
    {"stats", NULL, " [NAME]", study_stats, false,
     N_("tell the statistics, of every game or of the one named")},
    {"rules", NULL, "", run_rules, false, N_("tell the rules")},
    {"help", "?", "", run_help, false, N_("tell this list")},
    {"quit", "q", "", run_quit, false, N_("save and quit")},
};

static void run_help(Interpreter *interpreter) {
    text_linef(&interpreter->speech, "%s %s", _("Type one move or command a line."),
               rules_describe_notation(session_variant(interpreter->session)->rules).text);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        text_add(&interpreter->speech, COMMANDS[i].name);
        text_linef(&interpreter->speech, _("%s: %s."), COMMANDS[i].argument, _(COMMANDS[i].help));
    }
    add_speech_as_help(interpreter);
}

static void show_pile(Interpreter *interpreter, Span name) {
    const Variant *variant = session_variant(interpreter->session);
    View view = session_view(interpreter->session);
    if (!narrate_named(variant, &view, name, &interpreter->speech))
        interpreter_refuse(interpreter, _("there is no pile '%s'"), excerpt_of(name).text);
}

static void run_move(Interpreter *interpreter, Span line) {
    Session *session = interpreter->session;
    int played = session_record(session)->played;
    unsigned revision = session_revision(session);
    Reading reading = {interpreter->notation, session_autoplays(session)};
    MoveList moves = {0};
    Error error;
    const char *refusal =
        moves_read(session_game(session), reading, line, &moves, &error) ? NULL : error.message;
    for (int i = 0; !refusal && i < moves.count; i++)
        refusal = session_play(session, moves.items[i]);
    if (refusal || moves.count > 0)
        tell_change(interpreter, played, refusal);
    if (!refusal && moves.count > 0)
        study_note_move(interpreter, revision, moves.items[0]);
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

void commands_run(Interpreter *interpreter, Span line) {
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
            interpreter_refuse_overtaken(interpreter);
            return;
        }
        phrase_sentence(_(SESSION_OVERTAKEN), &interpreter->speech);
        text_add(&interpreter->speech, "\n");
    }
    if (offered && (span_is(line, "yes") || span_is(line, "y")))
        interpreter_start(interpreter, offered);
    else if (offered && (span_is(line, "no") || span_is(line, "n")))
        interpreter_tell_table(interpreter);
    else if (offered && (command < 0 || COMMANDS[command].run != run_quit))
        interpreter_offer(interpreter, offered);
    else if (command >= 0)
        COMMANDS[command].run(interpreter);
    else if (shows_pile)
        show_pile(interpreter, argument);
    else
        run_move(interpreter, line);
}
