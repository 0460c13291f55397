/* Choosing among lines where passes are limited, which the network has not learned: guess the
 * unseen cards many times, and see which line leaves a game that is won most often and easily. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"
#include "solver/klondike/position.h"

typedef struct {
    const Steps *line; /* only its last step may turn a card over; an empty line is a draw */
    int score;
} Entrant;

/* Puts the best first. The order decides among equals. Searches a fixed number of positions at
 * most, and takes the memory cap and `should_stop` from `budget`. */
void vote_rank(const Variant *variant, const View *view, const Budget *budget, Entrant *entrants,
               int count);
