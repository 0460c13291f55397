/* Whether a move was a mistake, going only by guesses at the cards that had not been seen. */
#pragma once

#include "solver/review/guesses.h"
#include "solver/review/review.h"

/* Makes the move in each guess, and returns a step with all but its chance. The chance of the
 * position before must have been asked for. */
ReviewStep judge_move(Guesses *guesses, Move move);
