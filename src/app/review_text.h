/* A review in words and in JSON, for every front end. The review may be unfinished. */
#pragma once

#include "app/phrases.h"
#include "review/review.h"

/* The least that a move has to cost, and a card to change, for the fall to be shown. */
enum { NOTABLE_COST = CERTAIN / 100 * 3, NOTABLE_LUCK = CERTAIN / 10 };

/* A sentence that says what a chance is. */
const char *review_chance_defined(void);

/* The opening sentences: "Lost at move 31 by bad luck. One mistake, at move 12." */
Phrase review_headline(const Game *game, const Review *review);

/* The move that mattered most: the one that lost the game, else the worst mistake so far, or 0. */
int review_key_move(const Review *review);

/* The position to show first: after the key move, or else the last one from which a lost game is
 * known to be winnable, or the deal. */
int review_opening(const Review *review);

/* Adds what a move did to the chance, or else what the cards it showed did, if that is much. */
void review_tell_fall(const Review *review, int move, Text *out);

/* Adds what a position was worth: its verdict and its chance, told so that they do not clash. */
void review_tell_chance(const Review *review, int position, Text *out);

/* Adds what a move teaches, if it is marked. */
void review_tell_lesson(const Game *game, const Review *review, int move, const PileLabels *labels,
                        Text *out);

/* Adds a line that names a move and remarks on it, and after the accuracy such a line for each
 * marked move. */
void review_tell_move(const Game *game, const Review *review, int move, Text *out);
void review_tell_marks(const Game *game, const Review *review, Text *out);

/* Adds the whole review as a table with tones, with a row for each move or run of draws, and its
 * legend. */
void review_table(const Game *game, const Review *review, Text *out);

/* Adds one object: a member of the open one, if it has a `name`. */
void review_json(const Game *game, const Review *review, const char *name, Text *out);
