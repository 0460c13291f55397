/* Whole games played by the hints or at random, on numbered deals. Free them with game_free. */
#pragma once

#include "engine/game.h"

/* Each stops at the end of the game, or after about `moves` moves. */
Game game_by_hints(const Variant *variant, int number, int moves);
Game game_at_random(const Variant *variant, int number, int moves);

/* Picks at random a legal move that the game did not make and that would have lost it, where the
 * move that it made kept the win. False if there is none. */
bool game_find_blunder(const Game *game, Rng *rng, int *position, Move *blunder);
