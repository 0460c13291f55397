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

/* Each adds whole sentences, as text_add_sentence does. */

/* What a mistake took away, if there is a true and simple answer. Says whether there is. */
bool lesson_tell_harm(const JudgedMove *judged, const PileLabels *labels, Text *out);

/* For a mistake, that and the better move; or with no harm to name, the better line. For an unlucky
 * move, the line that would have won and the hidden card that decided. */
void lesson_tell(const JudgedMove *judged, const PileLabels *labels, Text *out);

/* Adds one move of the better line, from 0, as a title, and what it is for as a sentence. */
void lesson_tell_step(const JudgedMove *judged, int index, const PileLabels *labels, Text *title,
                      Text *out);
