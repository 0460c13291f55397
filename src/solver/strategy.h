/* How each variant is solved and hinted at. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

typedef struct {
    /* As solve(), for a game that is not over. The line is unchecked, may run on to the win, and
     * may be there without a win. */
    Solution (*solve)(const Variant *variant, const Board *board, const Budget *budget);

    /* Fills the empty `line` with what the hints should play next, in a game that is not won, or
     * leaves it empty if no move is worth making. The hints keep to the line until a card shows
     * that the view hides, or the player strays, and find their reasons in what it achieves. So
     * that they cannot go round in circles, it must end in something that cannot be undone. */
    void (*plan)(const Variant *variant, const View *view, const Budget *budget, MoveList *line);

    uint64_t positions_per_deal; /* what winnable_prove spends on one shuffle */

    /* Optional: as is_stuck(), once the stock has been seen and no single move makes progress. For
     * games whose rearrangements are too many to try through the rules. */
    bool (*stuck)(const Variant *variant, const View *view, const Budget *budget);

    /* Optional: the percentage of games that good play wins from the view, if it starts with the
     * legal move `first`, or if that is NULL as it likes. A `thorough` one takes longer.
     * Negative if it cannot tell. */
    int (*estimate)(const Variant *variant, const View *view, const Move *first, bool thorough,
                    const Budget *budget);
    bool is_hard_to_prove; /* losses seldom can be, so the review goes by `estimate` alone */

    /* Optional, for a game with no automatic finish: what solve_finish spends. */
    uint64_t positions_per_finish;
} Strategy;

/* The game's tuned solver if it has one, and else the fastest that its rules allow. */
const Strategy *strategy_for(const Variant *variant);
