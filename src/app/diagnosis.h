/* Whether a game can still be won, and if not, where it was lost. Looks at every card. */
#pragma once

#include "engine/game.h"
#include "solver/solver.h"

typedef struct {
    Verdict verdict;
    MoveList line; /* if winnable; the caller frees it */

    /* If unwinnable, the bounds on the losing move, as numbers of moves played. The position after
     * `last_winnable` is proved winnable (-1 if none is) and the one after `first_lost` proved
     * lost. `exact` if no position that undo can reach lies between them. */
    int last_winnable, first_lost;
    bool exact;
} Diagnosis;

/* Decides one position; may answer unknown. */
typedef Solution (*SolveFn)(void *context, const Variant *variant, const Board *board);

Diagnosis diagnose(const Game *game, SolveFn decide, void *context);
