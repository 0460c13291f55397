/* A review in words and in JSON, for every front end. The review may be unfinished. */
#pragma once

#include "app/phrases.h"
#include "solver/review/review.h"

/* A sentence that says what a chance is. */
extern const char REVIEW_CHANCE_DEFINED[];

/* Adds the opening sentence: "Lost at move 31 by bad luck; one mistake, at move 12." */
void review_headline(const Game *game, const Review *review, Text *out);

/* Adds a move that was made, or could have been, as move `number`. Without labels, cards are in
 * words. */
void review_name_move(const Game *game, int number, Move move, const PileLabels *labels, Text *out);

/* Adds a sentence on the chance of a position that is ready. */
void review_tell_chance(const Review *review, int position, Text *out);

/* "can be won", "cannot be won" or "undecided"; "won" at the end of a won game. */
const char *review_verdict_words(const Game *game, const Review *review, int position);

/* Adds sentences on a move that is marked or lost the game, and nothing for any other. */
void review_remark(const Game *game, const Review *review, int move, const PileLabels *labels,
                   Text *out);

/* Adds the whole review as a table, with a row for each move. */
void review_table(const Game *game, const Review *review, Text *out);

/* Adds one object: a member of the open one, if it has a `name`. */
void review_json(const Game *game, const Review *review, const char *name, Text *out);
