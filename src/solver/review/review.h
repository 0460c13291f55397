/* The review of a game: what each position was worth, and which moves mattered. Every limit counts
 * positions, so a game gets the same review on every machine. See docs/review.md. */
#pragma once

#include "engine/game.h"
#include "solver/solver.h"

enum {
    NO_CHANCE = -1,
    REVIEW_MEMORY = 48 * MEGABYTE, /* a cap for its searches that keeps the whole within 64 MB */
};

typedef enum { MARK_NONE, MARK_MISTAKE, MARK_UNLUCKY } MoveMark;

/* A move that would have kept a clearly better chance, with both chances as they stood before
 * either move turned up a card. */
typedef struct {
    Move move;
    int chance, played_chance;
} BetterMove;

/* A position, and the move that led to it. */
typedef struct {
    /* Of the ways that the cards not yet seen could lie, the percentage that can still be won.
     * NO_CHANCE where the solver cannot decide. */
    int chance;
    int unseen;  /* cards */
    bool judged; /* whether the move could be compared with the others */
    MoveMark mark;
    BetterMove better; /* for a mistake */
} ReviewStep;

/* What is known from all the cards, seen or not. Positions are numbers of moves played. */
typedef struct {
    int last_winnable; /* -1 if none is proved winnable */
    int first_lost;    /* beyond the last position if none is proved lost */
    int solver_moves;  /* in the solver's win of a game that the player won, or else 0 */
} Verdicts;

/* It fills in from the front, and nothing changes once it is there. */
typedef struct {
    int length; /* positions: one more than the moves played */
    bool has_verdicts;
    Verdicts verdicts;
    int ready;         /* how many steps are filled in */
    ReviewStep *steps; /* steps[n] follows n moves */
} Review;

/* An empty review of the moves in effect. */
Review review_new(const Game *game);
void review_free(Review *review);

/* Fills in the verdicts and then each step, and after each calls `progress`, if there is one, with
 * the budget's context. Takes only the memory cap and `should_stop` from `budget`; once stopped, it
 * adds nothing more. */
void review_run(Review *review, const Game *game, const Budget *budget,
                void (*progress)(void *context));

static inline bool review_is_done(const Review *review) {
    return review->ready == review->length;
}

Verdict review_verdict(const Review *review, int position);

/* The move that lost the game, from 1. It is 0 if the deal was lost, and -1 if the game was not or
 * the move is not known. */
int review_lost_at(const Review *review);

/* The first move after `position` that is marked or lost the game, going round to the start. With a
 * `direction` of -1, the last one before it. 0 if there is none. */
int review_next_marked(const Review *review, int position, int direction);
