/* What a marked move teaches, in words: what it cost, and what to play in its place. */
#pragma once

#include "app/phrases.h"
#include "review/review.h"

/* A move that was made as move `number` of a game, or tried in its place, and how it was judged. */
typedef struct {
    const Game *game;
    int number;
    Move move;
    const ReviewStep *step;
    HiddenCard decider; /* of an unlucky move, if it is known */
} JudgedMove;

/* A sentence on what a mistake took away; empty unless there is a true and simple answer. */
Phrase lesson_harm(const JudgedMove *judged, const PileLabels *labels);

/* Adds sentences. For a mistake, they tell that and the better move; or with no harm to name, the
 * better line. For an unlucky move, the winning line and the hidden card that decided. */
void lesson_tell(const JudgedMove *judged, const PileLabels *labels, Text *out);

/* Gives one move of the better line, from 0, as a title, and adds what it is for as a sentence. */
Phrase lesson_tell_step(const JudgedMove *judged, int index, const PileLabels *labels, Text *out);
