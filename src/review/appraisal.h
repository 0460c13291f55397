/* How well a game was played, whatever the cards then did. See docs/coach.md. */
#pragma once

#include "review/review.h"

/* Below this, the moves gave away much. */
enum { SOUND_ACCURACY = 80 };

typedef struct {
    bool known;
    int accuracy;      /* from 0 to 100: how much of its chance the moves kept */
    int worst_move;    /* from 1, if the moves gave away much and this one most of it; else 0 */
    int before, after; /* the chance around that move, in percent */
    bool loss_shared;  /* the game is lost, and the hints lose its deal too */
} Appraisal;

/* Of a review that has its chances. */
int review_accuracy(const Review *review);

/* It is not known if the budget's `should_stop` cuts it short. */
Appraisal appraise(const Game *game, const Budget *budget);
