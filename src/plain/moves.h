/* A line of line mode that is not a command, read as moves. */
#pragma once

#include "base/error.h"
#include "engine/game.h"

/* Adds one move, or any number in standard notation, all legal in turn with `autoplay` as given.
 * It adds none for moves in standard notation that follow the win, since solutions spell out the
 * automatic finish. If any is refused, it fails, and none should be played. */
bool moves_read(const Game *game, bool autoplay, Span line, MoveList *moves, Error *error);
