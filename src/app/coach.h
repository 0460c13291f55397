/* What the solver has said about the session's current position, and the means to ask for more.
 * When the position changes, questions are cancelled and answers dropped. */
#pragma once

#include "app/reviewer.h"
#include "app/session.h"
#include "app/solver_job.h"

/* A position of the game in play, which the player may leave and come back to. */
typedef struct {
    bool set;
    int played;
    Board board;
} Landmark;

typedef struct {
    Session *session;
    void (*wake)(void);
    Worker *worker;
    SolverJob *pending;
    unsigned revision;
    int64_t game_id;
    HintPlan plan;
    Landmark lost;    /* a position that is proved lost */
    Landmark fork;    /* where the player was taken back to */
    Move losing_move; /* from there */
    Level wanted;     /* of the deal that is looked for */
    Verdict light;    /* the latest, which may be of an earlier position */

    bool knows[QUESTION_COUNT]; /* which answers below are about this position */
    bool stuck;
    HintList hints;
    Verdict hintless; /* the solver's, where there is no hint */
    int hints_asked;  /* since the position changed or the hint was put away */
    Diagnosis diagnosis;
} Coach;

/* With `wake`, questions go to a thread, which calls it when coach_collect has something. With
 * NULL, they are answered before coach_ask returns. */
void coach_open(Coach *coach, Session *session, void (*wake)(void));
void coach_close(Coach *coach);

/* Whether the question's answer is at hand for the position as it is now. */
bool coach_knows(const Coach *coach, Question question);

/* The question being worked on, if any. */
Question coach_busy_with(const Coach *coach);

/* Replaces any other question. Does nothing if the answer is at hand or on its way. */
void coach_ask(Coach *coach, Question question);

void coach_cancel(Coach *coach);

/* Call when idle. Asks whether the game is stuck, and then what the light should show. */
void coach_keep_watch(Coach *coach);

/* Whether the game can still be won, as far as the watch has found. So as not to blink, it keeps
 * the last position's verdict for the moment that a first look takes. */
Verdict coach_light(const Coach *coach);

/* Whether this position, or one that led to it, has been found stuck or lost. */
bool coach_knows_lost(const Coach *coach);

/* Learns of a loss that a review has found, if it is of the game in play. */
void coach_note_review(Coach *coach, const Reviewer *reviewer);

/* Call when the player is told a verdict that they asked for. Hints and the light charge
 * themselves. */
void coach_charge_advice(Coach *coach);

/* Asks for a hint; asked again, for the next best. */
void coach_ask_hint(Coach *coach);
void coach_put_hint_away(Coach *coach);

/* The hint last asked for. NULL if there is none, or none yet. */
const Hint *coach_hint(const Coach *coach);

/* Where the answer is that there is no hint, a sentence on whether the game is lost. */
const char *coach_why_no_hint(const Coach *coach);

/* Starts `given`, or a new deal if that is no game. If the deal must be winnable or of a level,
 * this only asks QUESTION_DEAL. No game, with the level LEVEL_ANY, asks for one that good play
 * wins. */
void coach_deal(Coach *coach, const Record *given);

/* Whether to ask the player before that, since it would give up a game in progress. That game is
 * then on the table. One that is known to be lost makes way for a new deal unasked. */
bool coach_confirms_deal(Coach *coach, const Record *given);

/* Takes in an answer, waiting up to `patience_ms`, and returns its question or QUESTION_NONE. The
 * answer to QUESTION_DEAL starts that deal. */
Question coach_collect(Coach *coach, int patience_ms);

/* How far the search for a deal has got. */
int coach_deals_tried(const Coach *coach);

/* After a winnable verdict, plays up to `count` moves of the line. The verdict stays at hand. */
const char *coach_play_line(Coach *coach, int count);

/* Whether the win is certain from what shows. */
bool coach_can_finish(const Coach *coach);

/* Plays out such a win, which is not help; or else the solver's line, if that is at hand. */
const char *coach_finish(Coach *coach);

/* After an unwinnable verdict, goes back to the last winnable position. Hints there leave out the
 * move that lost. */
const char *coach_go_back(Coach *coach);
