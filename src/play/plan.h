/* The line of moves that the hints keep to, in any game. */
#pragma once

#include "base/random.h"
#include "engine/view.h"

enum { MAX_PLAN_MOVES = 256 };

/* What the hints were leading up to. Keeping to a plan until it has made progress is what stops
 * them from going round in circles. Zero it for a new game; it notices when the player strays. */
typedef struct {
    View start;
    Move moves[MAX_PLAN_MOVES];
    int count;
} HintPlan;

/* Starts a plan at `view`. Moves beyond MAX_PLAN_MOVES are left out. */
void plan_set(HintPlan *plan, const View *view, const Move *moves, int count);

/* If `view` is a position that the plan passes through, drops the moves before it and gives the
 * next, which is legal. Otherwise empties the plan. Several moves may have been made since the last
 * call, so a plan survives autoplay if it lists the same moves. */
bool plan_next(const Variant *variant, HintPlan *plan, const View *view, Move *move);

/* A generator that depends on the cards of the view alone, so that hints repeat. */
Rng plan_rng(const View *view);
