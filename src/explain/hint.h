/* Advice that does not peek. */
#pragma once

#include "engine/view.h"
#include "explain/reason.h"
#include "play/plan.h"
#include "prove/budget.h"

enum { MAX_HINTS = 6 };

typedef struct {
    Move move;
    Reason reason;
} Hint;

typedef struct {
    Hint items[MAX_HINTS]; /* best first, all legal, all different */
    int count;             /* 0 if no move is worth making */
} HintList;

/* `view` is from view_of_memory. Sets its own limit on positions, to answer within 150 ms, and
 * takes only the memory cap and `should_stop` from `budget`. Following the first hint again and
 * again always ends, with autoplay or without: in a win, or with no hint left. */
HintList hint_find(const Variant *variant, const View *view, HintPlan *plan, const Budget *budget);
