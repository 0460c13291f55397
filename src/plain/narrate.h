/* The table and its changes in sentences that read well aloud.  */
#pragma once

#include "engine/game.h"

/* Everything here adds whole lines. */
void narrate_table(const Game *game, Text *out);

/* The pile or piles that a name means: "3", "column 3", "c2", "waste", "foundations", "row 7",
 * "base" or "free". False if the game has none. */
bool narrate_named(const Variant *variant, const View *view, Span name, Text *out);

/* Score, moves and time. */
void narrate_score(const Game *game, Text *out);

/* Tells the moves from number `first` on, each with what it uncovered. */
void narrate_moves(const Game *game, int first, Text *out);

/* Tells the piles that differ between two positions. */
void narrate_difference(const Variant *variant, const View *before, const View *after, Text *out);
