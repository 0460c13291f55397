/* Showing the hidden cards of a reviewed game. */
#pragma once

#include "app/phrases.h"
#include "engine/game.h"

/* The table after `position` moves of the game, and then `count` other moves. If `revealed`, every
 * card of the tableau is face up. */
View reveal_view(const Game *game, int position, const Move *moves, int count, bool revealed);

/* Adds a line for each pile that has face-down cards, naming them in the order that they turn up.
 * With labels, it leaves out the piles that reveal_view shows. */
void reveal_tell(const Game *game, int position, const PileLabels *labels, Text *out);
