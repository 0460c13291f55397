/* Whether a game can still be won, and if not, where it was lost. It looks at every card, and its
 * limits count positions, so asking the solver and reviewing the game give one answer. */
#pragma once

#include "engine/game.h"
#include "prove/solver.h"

enum { DIAGNOSIS_MEMORY = 48 * MEGABYTE }; /* the most that its searches use, whatever the cap */

/* A position is named by the number of moves played before it. */
typedef struct {
    Verdict verdict;   /* of the last position */
    MoveList line;     /* a win from there; the caller frees it */
    int last_winnable; /* -1 if none is proved winnable */
    int first_lost;    /* beyond the last position if none is proved lost */
    bool exact;        /* the game is lost, and no position lies between those two */

    /* The length of the solver's win, with the automatic finish: of `line`, or from the deal if the
     * player has won. 0 if none is known. */
    int solver_moves;
} Diagnosis;

/* Takes only the memory cap and `should_stop` from `budget`. */
Diagnosis diagnose(const Game *game, const Budget *budget);

/* The same, with `decide` in the place of solve(). */
typedef Solution (*SolveFn)(const Variant *variant, const Board *board, const Budget *budget);
Diagnosis diagnose_with(SolveFn decide, const Game *game, const Budget *budget);

/* A tidy win from a position that a diagnosis has found winnable. The caller frees it. */
MoveList diagnosis_win(const Variant *variant, const Board *board, const Budget *budget);
