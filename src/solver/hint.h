/* Advice that does not peek. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

enum { MAX_HINTS = 6, MAX_PLAN_MOVES = 256 };

typedef struct {
    Move move;
    const char *why; /* a constant phrase, such as "turns over a card" */
} Hint;

typedef struct {
    Hint items[MAX_HINTS]; /* best first, all legal, all different */
    int count;             /* 0 if no move is worth making */
} HintList;

/* What the hints were leading up to. Keeping to a plan until it has made progress is what stops
 * them from going round in circles. Zero it for a new game; it notices when the player strays. */
typedef struct {
    View start;
    Move moves[MAX_PLAN_MOVES];
    int count;
} HintPlan;

/* `view` is from view_of_memory. Sets its own limit on positions, to answer within 100 ms, and
 * takes only the memory cap and `should_stop` from `budget`. Following the first hint again and
 * again always ends, with autoplay or without: in a win, or with no hint left. */
HintList hint_find(const Variant *variant, const View *view, HintPlan *plan, const Budget *budget);
