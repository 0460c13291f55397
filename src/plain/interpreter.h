/* What line mode's commands work on: the session, the coach, a question that awaits its answer, and
 * the reply being put together. It reads and prints nothing itself. */
#pragma once

#include "app/coach.h"
#include "app/retry.h"
#include "engine/standard_notation.h"

/* Tells a person at once why a reply may be slow. */
typedef void Announce(const char *sentence);

typedef struct {
    Session *session;
    Coach coach;
    Notation notation; /* the owner may set it after opening */
    bool json;
    bool asks; /* a person is typing, so giving up a game needs a yes */
    bool quit;
    Announce *announce; /* or NULL */

    const Record *confirming; /* what a yes would start */
    Record offered;           /* where a command's deal waits for that; it has no moves */
    bool told_won, told_stuck, told_certain;
    Reviewer reviewer;    /* of the game last reviewed */
    unsigned reviewed_at; /* the session's revision */
    Retry retry;
    unsigned retry_at; /* the revision at which it awaits a move */
    Span argument;     /* of the command being run */

    /* The reply being put together. */
    bool refused;
    bool has_result; /* a command has told it already */
    bool quiet;      /* it is to be copied, so nothing is said after it */
    Error refusal;
    Text speech;
    Text members; /* extra JSON members */
} Interpreter;

/* Does what the flags asked for. `opening` must outlive the interpreter. */
void interpreter_open(Interpreter *interpreter, Session *session, const Opening *opening, bool json,
                      bool asks, Announce *announce);
void interpreter_close(Interpreter *interpreter);

/* Asks the coach, and waits for the answer. */
void interpreter_consult(Interpreter *interpreter, Question question);

/* Finds whether the game is stuck, and has it appraised if it is that or won. */
void interpreter_appraise(Interpreter *interpreter);

/* Each starts a deal, or a new one if it is no game. interpreter_offer asks first if a game would
 * be given up; it copies a deal that has no moves, and any other must outlive the question. */
void interpreter_start(Interpreter *interpreter, const Record *deal);
void interpreter_offer(Interpreter *interpreter, const Record *deal);

void interpreter_tell_table(Interpreter *interpreter);
void interpreter_tell_day(Interpreter *interpreter, int day);

/* `solver_moves` is as for scorecard_of. */
void interpreter_tell_result(Interpreter *interpreter, int solver_moves);

/* Each replaces the reply with a refusal. The second is for a game that has moved on in another
 * copy, and shows its table. */
void interpreter_refuse(Interpreter *interpreter, const char *format, ...) PRINTF_LIKE(2, 3);
void interpreter_refuse_overtaken(Interpreter *interpreter);

/* Adds the reply to the opening or to the last line. Call once after each. */
void interpreter_reply(Interpreter *interpreter, Text *out);
