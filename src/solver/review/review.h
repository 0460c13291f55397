/* The review of a game: what each position was worth, and which moves mattered. Every limit counts
 * positions, so a game gets the same review on every machine. See docs/review.md. */
#pragma once

#include "solver/review/diagnosis.h"
#include "solver/review/judge.h"
#include "solver/review/luck.h"

enum { REVIEW_MEMORY = DIAGNOSIS_MEMORY }; /* a cap that keeps the whole within 64 MB */

typedef enum { MARK_NONE, MARK_MISTAKE, MARK_UNLUCKY } MoveMark;

/* A position, and the move that led to it. */
typedef struct {
    /* Of the ways that the cards not yet seen could lie, the percentage that can still be won, or
     * NO_CHANCE. Never 0 if the position is proved winnable, nor 100 if it is proved lost. */
    int chance;
    int unseen;  /* cards */
    bool judged; /* whether the move could be compared with the others */
    MoveMark mark;
    int cost; /* of a mistake: the points of chance that the better line would have saved */

    /* What to play in place of a mistake. For an unlucky move, what would have won, if known. */
    Line better;
    HiddenCard decider; /* for an unlucky move: the card that made it lose, as it lay before */
} ReviewStep;

/* It fills in from the front, and nothing changes once it is there. */
typedef struct {
    int length;     /* positions: one more than the moves played */
    bool estimated; /* the chances say how often good play wins, not how many ways can be won */
    bool has_verdicts;
    Diagnosis diagnosis; /* without its line */
    int ready;           /* how many steps are filled in */
    ReviewStep *steps;   /* steps[n] follows n moves */
} Review;

/* An empty review of the moves in effect. */
Review review_new(const Game *game);
void review_free(Review *review);

/* Fills in the verdicts and then each step, and after each calls `progress`, if there is one, with
 * the budget's context. Takes only the memory cap and `should_stop` from `budget`; once stopped, it
 * adds nothing more. */
void review_run(Review *review, const Game *game, const Budget *budget,
                void (*progress)(void *context));

/* Judges one move, as the review would in a game that had it. Gives the verdict of the position
 * after it in `verdict`. Takes from `budget` what review_run does. */
ReviewStep review_move(const Variant *variant, const Board *before, Move move, const Budget *budget,
                       Verdict *verdict);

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
