/* Whether a move was a mistake, going only by guesses at the cards that had not been seen. */
#pragma once

#include "solver/review/guesses.h"

enum { MAX_LINE_MOVES = 48 };

/* Moves that end with the first one that shows a new card, so that a player could make them
 * whatever the unseen cards are. A longer line is cut short. */
typedef struct {
    Move moves[MAX_LINE_MOVES];
    int count;
} Line;

typedef struct {
    bool judged; /* whether the move could be compared with the others */
    int cost;    /* the points of chance by which `better` leads; 0 for a sound move */
    Line better;
} Judgement;

/* Also makes the move in each guess. The chance of the position before must have been asked for. */
Judgement judge_move(Guesses *guesses, Move move);

/* The start of a tidy win from `board`; empty if none is found. Takes only the memory cap and
 * `should_stop` from `budget`. */
Line judge_winning_line(const Variant *variant, const Board *board, const Budget *budget);

/* What the hints would do, likewise. It does not depend on the unseen cards of `board`. */
Line judge_hinted_line(const Variant *variant, const Board *board, const Budget *budget);
