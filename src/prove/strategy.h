/* How each variant is solved. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

typedef struct {
    /* As solve(), for a game that is not over. The line is unchecked, may run on to the win, and
     * may be there without a win. */
    Solution (*solve)(const Variant *variant, const Board *board, const Budget *budget);

    uint64_t positions_per_deal; /* what winnable_prove spends on one shuffle */

    /* Optional: as is_stuck(), once the stock has been seen and no single move makes progress. For
     * games whose rearrangements are too many to try through the rules. */
    bool (*stuck)(const Variant *variant, const View *view, const Budget *budget);

    bool is_hard_to_prove; /* losses seldom can be, until near the end */

    /* Optional, for a game with no automatic finish: what solve_finish spends. */
    uint64_t positions_per_finish;
} Strategy;

/* The game's tuned solver if it has one, and else the fastest that its rules allow. */
const Strategy *strategy_for(const Variant *variant);
