/* The review's dialogs: what its figures, signs and keys mean, and the question before hidden cards
 * are shown. */
#pragma once

#include "ui/screens/review_tour.h"

/* No card is played in the review, so it takes the fourth cell's key, V. */
#define ACTION_REVEAL ((Action)(ACTION_CELL + 3))

void review_help_open(Context *context, Tour *tour);

/* Shows the hidden cards, after asking if that counts as help; or hides them again. */
void review_toggle_reveal(Context *context, Tour *tour);
