/* A game of the history, as the player names it. */
#pragma once

#include "store/store.h"

/* Reads the game with that index, as it was typed, into a zeroed record. */
bool past_game(const Store *store, Span index, Record *game, Error *error);
