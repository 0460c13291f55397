#include "plain/interpreter.h"

#include "app/phrases.h"
#include "app/scorecard.h"
#include "app/today.h"
#include "base/json.h"
#include "base/language.h"
#include "os/clock.h"
#include "plain/narrate.h"
#include "plain/position_json.h"

void interpreter_refuse(Interpreter *interpreter, const char *format, ...) {
    Text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&reason, format, arguments);
    va_end(arguments);
    interpreter->refused = true;
    error_set(&interpreter->refusal, "%s", text_string(&reason));
    text_clear(&interpreter->members);
    text_clear(&interpreter->speech);
    phrase_sentence(text_string(&reason), &interpreter->speech);
    text_add(&interpreter->speech, "\n");
    text_free(&reason);
}

void interpreter_refuse_overtaken(Interpreter *interpreter) {
    interpreter_refuse(interpreter, "%s", _(SESSION_OVERTAKEN));
    interpreter_tell_table(interpreter);
}

void interpreter_consult(Interpreter *interpreter, Question question) {
    coach_ask(&interpreter->coach, question);
    coach_collect(&interpreter->coach, 0);
}

void interpreter_appraise(Interpreter *interpreter) {
    interpreter_consult(interpreter, QUESTION_STUCK);
    bool over = interpreter->coach.stuck || session_is_won(interpreter->session);
    if (over && session_awaits_appraisal(interpreter->session))
        interpreter_consult(interpreter, QUESTION_APPRAISAL);
}

void interpreter_tell_table(Interpreter *interpreter) {
    narrate_table(session_game(interpreter->session), &interpreter->speech);
}

void interpreter_tell_day(Interpreter *interpreter, int day) {
    session_update_store(interpreter->session);
    const Store *store = session_store(interpreter->session);
    int today = clock_today();
    today_text(store, day, today, &interpreter->speech);
    if (day == today)
        /* TRANSLATORS: here and in all of line mode, leave the commands as they are typed. */
        text_line(&interpreter->speech, _("Type today and a deal's number to play it."));
    else
        text_linef(&interpreter->speech, _("Type today %s and a deal's number to play it."),
                   date_text(day).text);
    today_json(store, day, today, "today", &interpreter->members);
}

/* If `brief`, a figure is told only with something beside it. */
static void tell_scorecard(const Scorecard *card, bool brief, Text *out) {
    text_linef(out, "%s.", card->title.text);
    if (card->star_count > 0)
        /* TRANSLATORS: "2 stars of 3: won, no hints, 2 undos." */
        text_linef(out,
                   P_("%d star of 3: %s, %s, %s.", "%d stars of 3: %s, %s, %s.", card->star_count),
                   card->star_count, card->stars[0].caption.text, card->stars[1].caption.text,
                   card->stars[2].caption.text);
    if (*card->appraisal.text)
        text_line(out, card->appraisal.text);
    for (const ScoreLine *figure = card->figures; figure < card->figures + card->figure_count;
         figure++)
        if (*figure->beside.text)
            /* TRANSLATORS: "Moves: 90, your best 85." */
            text_linef(out, _("%s: %s, %s."), figure->label, figure->value.text,
                       figure->beside.text);
        else if (!brief)
            text_linef(out, _("%s: %s."), figure->label, figure->value.text);
    if (*card->standing.text)
        text_line(out, card->standing.text);
}

void interpreter_tell_result(Interpreter *interpreter, int solver_moves) {
    Scorecard card = scorecard_of(interpreter->session, solver_moves);
    tell_scorecard(&card, false, &interpreter->speech);
    interpreter->has_result = true;
}

static void tell_dealt(Interpreter *interpreter) {
    interpreter_tell_table(interpreter);
    if (session_is_first_deal(interpreter->session)) {
        phrase_goal(session_variant(interpreter->session), &interpreter->speech);
        text_add(&interpreter->speech, "\n");
    }
}

void interpreter_start(Interpreter *interpreter, const Record *deal) {
    const Session *session = interpreter->session;
    bool discards = session_would_discard(session, deal);
    unsigned revision = session_revision(session);
    if (interpreter->announce && !record_exists(deal) &&
        session_settings(session)->level > LEVEL_ANY)
        interpreter->announce(_("Looking for a deal of the chosen level. Control-C quits."));
    coach_deal(&interpreter->coach, deal);
    coach_collect(&interpreter->coach, 0);
    if (!record_exists(deal) && session_revision(session) == revision) {
        interpreter_refuse(interpreter, _("the search for a deal was stopped"));
        return;
    }
    if (discards)
        text_line(&interpreter->speech, _("The game that was in progress is given up."));
    tell_dealt(interpreter);
    if (daily_tell_if_won(session_store(session), deal, &interpreter->speech))
        text_add(&interpreter->speech, "\n");
}

void interpreter_offer(Interpreter *interpreter, const Record *deal) {
    if (!interpreter->asks || !coach_confirms_deal(&interpreter->coach, deal)) {
        interpreter_start(interpreter, deal);
        return;
    }
    if (deal->moves.count == 0) {
        interpreter->offered = *deal;
        deal = &interpreter->offered;
    }
    interpreter->confirming = deal;
    const Record *game = session_record(interpreter->session);
    Phrase title = phrase_game(&(Record){.variant = game->variant, .day = game->day});
    /* TRANSLATORS: %s is a game such as "Klondike draw 3". Leave yes and no as they are typed. */
    text_linef(&interpreter->speech,
               P_("Give up the game in progress? It is %s, after %d move. Type yes or no.",
                  "Give up the game in progress? It is %s, after %d moves. Type yes or no.",
                  game->played),
               title.text, game->played);
    json_bool(&interpreter->members, "confirm", true);
}

void interpreter_open(Interpreter *interpreter, Session *session, const Opening *opening, bool json,
                      bool asks, Announce *announce) {
    *interpreter =
        (Interpreter){.session = session, .json = json, .asks = asks, .announce = announce};
    coach_open(&interpreter->coach, session, NULL);
    if (session_needs_deal(session, opening))
        interpreter_offer(interpreter, &opening->given);
    else
        tell_dealt(interpreter);
    if (interpreter->confirming || interpreter->refused)
        return;
    if (opening->today)
        interpreter_tell_day(interpreter, clock_today());
    else if (!json && session_take_reminder(session, clock_today()))
        text_line(&interpreter->speech, _("Today's deals are waiting. Type today to hear them."));
    text_line(&interpreter->speech, _("Type a move, or help."));
}

void interpreter_close(Interpreter *interpreter) {
    coach_close(&interpreter->coach);
    reviewer_close(&interpreter->reviewer);
    text_free(&interpreter->speech);
    text_free(&interpreter->members);
}

static void tell_win(Interpreter *interpreter) {
    const Session *session = interpreter->session;
    Text *out = &interpreter->speech;
    if (!interpreter->has_result) {
        text_addf(out, "%s ",
                  session_record(session)->helped ? _("Won with help.") : _("You won!"));
        narrate_score(session_game(session), out);
        if (!interpreter->told_won && session_mode(session) != SESSION_PRACTICE) {
            Scorecard card = scorecard_of(session, 0);
            tell_scorecard(&card, true, out);
            text_line(out, _("Type share for lines to pass on, or today for the day's deals."));
        }
    }
    interpreter->told_won = true;
    text_line(out, session_mode(session) == SESSION_PRACTICE
                       ? _("That was practice. Type resume to end it.")
                       : _("Type new for another deal."));
}

/* A win, or a game that has just become stuck or certain. */
static void tell_status(Interpreter *interpreter, bool stuck) {
    Text *out = &interpreter->speech;
    if (!session_is_won(interpreter->session))
        interpreter->told_won = false;
    else if (!interpreter->refused && !interpreter->quit)
        tell_win(interpreter);
    if (stuck && !interpreter->told_stuck) {
        text_line(out,
                  _("The game is stuck: no move can lead anywhere. Type undo, restart or new."));
        interpreter_tell_result(interpreter, 0);
        if (session_appraisal(interpreter->session).loss_shared)
            text_line(out, _("Type fair for a deal that good play wins."));
        text_line(out, _("Type result to hear whether it could have been won."));
    }
    interpreter->told_stuck = stuck;
    bool certain = coach_can_finish(&interpreter->coach);
    if (certain && !interpreter->told_certain)
        text_line(out, _("The win is certain. Type finish to play it out; that is not help."));
    interpreter->told_certain = certain;
}

static void add_json(const Interpreter *interpreter, bool stuck, Text *out) {
    json_open(out, NULL, '{');
    json_bool(out, "ok", !interpreter->refused);
    if (interpreter->refused)
        json_string(out, "error", interpreter->refusal.message);
    position_json(interpreter->session, stuck, out);
    if (stuck || session_is_won(interpreter->session) || interpreter->has_result)
        scorecard_json(interpreter->session, out);
    json_raw(out, NULL, text_string(&interpreter->members));
    json_close(out, '}');
    text_add(out, "\n");
}

void interpreter_reply(Interpreter *interpreter, Text *out) {
    const char *star_news = session_take_star_news(interpreter->session);
    if (star_news)
        text_line(&interpreter->speech, star_news);
    interpreter_appraise(interpreter);
    session_set_away(interpreter->session, interpreter->coach.stuck);
    if (interpreter->json) {
        add_json(interpreter, interpreter->coach.stuck, out);
    } else {
        if (!interpreter->quiet)
            tell_status(interpreter, interpreter->coach.stuck);
        text_add(out, text_string(&interpreter->speech));
    }
    interpreter->refused = interpreter->has_result = interpreter->quiet = false;
    text_clear(&interpreter->speech);
    text_clear(&interpreter->members);
}
