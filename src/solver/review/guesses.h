/* A sample of the ways that the unseen cards could lie, carried along a game. Each guess changes as
 * little as it can from move to move, so most of what was proved about it still holds, and two
 * chances differ because of the game and not because of the sample. */
#pragma once

#include "engine/view.h"
#include "solver/solver.h"

enum { GUESS_COUNT = 200, NO_CHANCE = -1 };

typedef struct {
    Board board;
    bool tried; /* whether `verdict` is the solver's answer for this board */
    Verdict verdict;
    MoveList line; /* a win, or empty if none is at hand */
} Guess;

typedef struct {
    const Variant *variant;
    Budget budget; /* for one search */
    Rng rng;
    int unseen;     /* cards */
    int64_t credit; /* positions left to search: each move adds some, and it may be overdrawn */
    bool insists;   /* on a chance, even while the credit is overdrawn */
    int counted;    /* how many guesses the latest chance rests on; 0 if it is not known */
    Guess items[GUESS_COUNT];
} Guesses;

/* Call guesses_fit first. Takes only the memory cap and `should_stop` from `budget`. */
Guesses *guesses_new(const Variant *variant, const Budget *budget);
void guesses_free(Guesses *guesses);

/* Makes each guess agree with what has now been seen. They stay a fair sample. */
void guesses_fit(Guesses *guesses, const View *view);

/* Makes a move in each guess, where it may turn up a different card. */
void guesses_play(Guesses *guesses, Move move);

/* A rough search of any board, paid for from the credit. The caller frees the line. */
Solution guesses_solve(Guesses *guesses, const Board *board);

/* Searches only if the answer is not at hand. */
Verdict guesses_decide(Guesses *guesses, int index);

/* The percentage of guesses proved winnable, or NO_CHANCE if too many are undecided, or if the
 * credit does not cover enough of them. */
int guesses_chance(Guesses *guesses);

/* Whether so many of a sample are undecided that nothing can be said of it. */
static inline bool guesses_too_vague(int undecided, int count) {
    return undecided * 10 > count;
}

static inline int guesses_percent(int part, int count) {
    return (part * 100 + count / 2) / count;
}

/* How many cards a player who remembers well has yet to see. */
int guesses_unseen(const Variant *variant, const Board *board);
