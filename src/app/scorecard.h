/* The result of the game on the table, won or not: its stars, its figures beside the player's own,
 * and the lines that share it. The words are ready to show. */
#pragma once

#include "app/session.h"

enum { MAX_SCORE_LINES = 4 };

typedef struct {
    bool earned;
    Phrase caption; /* "won", "on your own", "2 undos" */
} Star;

typedef struct {
    const char *label; /* "Time" */
    Phrase value;      /* "4:12" */
    Phrase beside;     /* "your best 3:40", "a new best", or nothing */
    bool is_best;      /* it set a record */
} ScoreLine;

typedef struct {
    Result result;
    int star_count;
    Star stars[MAX_STARS]; /* filled in only if any is earned */
    Phrase title;          /* "Klondike draw 3, a hard deal", "Yukon, daily 2026-12-25" */

    Phrase appraisal; /* the accuracy and who decided the game, once that is known */

    /* For a win the time, the moves, the solver's moves and any score; otherwise the cards left. */
    ScoreLine figures[MAX_SCORE_LINES];
    int figure_count;

    /* A sentence: "Won 14 of 31, 3 in a row.", or why the game has no stars or does not count. */
    Phrase standing;
} Scorecard;

/* `solver_moves` is the length of the solver's line from the deal, or 0 while that is unknown. */
Scorecard scorecard_of(const Session *session, int solver_moves);

/* Adds the JSON member "result". */
void scorecard_json(const Session *session, Text *out);

/* Adds two lines, with no line end after the second: the result, and a command that deals the same
 * game on any machine. With `ascii` the stars are asterisks. */
void scorecard_share(const Session *session, bool ascii, Text *out);
