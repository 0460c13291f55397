/* Try again: the table before a marked move, where the player makes one move to be judged. */
#pragma once

#include "ui/screens/review_tour.h"

/* Opens on top of the review whose tour this is, which must be at a mark. */
void review_retry_open(Context *context, Tour *tour);
