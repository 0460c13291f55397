/* Line mode's commands: a line in, a reply out. It reads and prints nothing itself. */
#pragma once

#include "app/coach.h"
#include "app/reviewer.h"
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
    bool told_stuck, told_certain;
    Reviewer reviewer;    /* of the game last reviewed */
    unsigned reviewed_at; /* the session's revision */
    Span argument;        /* of the command being run */

    /* The reply being put together. */
    bool refused;
    Error refusal;
    Text speech;
    Text members; /* extra JSON members */
} Interpreter;

/* Does what the flags asked for. `opening` must outlive the interpreter. */
void interpreter_open(Interpreter *interpreter, Session *session, const Opening *opening, bool json,
                      bool asks, Announce *announce);
void interpreter_close(Interpreter *interpreter);

/* Acts on one line that is not blank. */
void interpreter_run(Interpreter *interpreter, Span line);

/* Starts a deal that has no moves, or a new one if it is no game. May ask first. */
void interpreter_offer(Interpreter *interpreter, const Record *deal);

/* Replaces the reply with a refusal. SESSION_OVERTAKEN also shows the table. */
void interpreter_refuse(Interpreter *interpreter, const char *reason);

/* Adds the reply to the opening or to the last line. Call once after each. */
void interpreter_reply(Interpreter *interpreter, Text *out);
