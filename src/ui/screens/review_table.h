/* The table of a review, which has to leave room for a panel below it. */
#pragma once

#include "engine/game.h"
#include "ui/screens/stack.h"

/* The position with the longest column. It sets the size of the cards for the whole game. */
int review_table_fullest(const Game *game);

/* A position with no marks, that keeps above row `bottom` with cards as large as it can. */
Scene review_table_scene(const Context *context, const Game *game, int position, int fullest,
                         int bottom);
