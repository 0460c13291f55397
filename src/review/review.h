/* The review of a game. The coach gives the chances and the mistakes, from the cards seen. The
 * prover adds the verdicts, from all the cards. Every limit counts positions, so a game gets the
 * same review on every machine. See docs/coach.md. */
#pragma once

#include "review/diagnosis.h"
#include "review/judge.h"
#include "review/luck.h"

enum { REVIEW_MEMORY = DIAGNOSIS_MEMORY }; /* a cap that keeps the whole within 64 MB */

/* What a review has so far. The parts come in this order, and none changes once it is there. */
typedef enum { REVIEW_EMPTY, REVIEW_CHANCES, REVIEW_VERDICTS, REVIEW_DONE } ReviewStage;

/* What only the prover knows of the move that lost. */
typedef struct {
    Line winning;       /* what would have won in its place */
    HiddenCard decider; /* if the move was sound: the card that made it lose, as it lay before */
} Hindsight;

typedef struct {
    int length;       /* positions: one more than the moves played */
    bool has_chances; /* false until the coach has learned the game; they are all 0 meanwhile */
    ReviewStage stage;
    ReviewStep *steps;   /* steps[n] follows n moves; read them through review_step */
    Diagnosis diagnosis; /* without its line */
    Hindsight hindsight;
} Review;

/* An empty review of the moves in effect. */
Review review_new(const Game *game);
void review_free(Review *review);

/* Adds the next stage, unless it is stopped first. Takes only the memory cap and `should_stop` from
 * `budget`. */
void review_advance(Review *review, const Game *game, const Budget *budget);

/* What the coach and the prover know so far, together. Blank until there are chances. */
ReviewStep review_step(const Review *review, int position);

/* A chance in whole points. It is 0 or 100 only if it is exactly that. */
int chance_percent(int chance);

Verdict review_verdict(const Review *review, int position);

/* The move that lost the game, from 1. It is 0 if the deal was lost, and -1 if the game was not or
 * the move is not known. */
int review_lost_at(const Review *review);

/* The first marked move after `position`, going round to the start. With a `direction` of -1, the
 * last one before it. 0 if there is none. */
int review_next_marked(const Review *review, int position, int direction);
