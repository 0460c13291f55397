/* A line of line mode that is not a command, read as moves. */
#pragma once

#include "engine/game.h"
#include "engine/standard_notation.h"

/* What decides how a line of standard moves goes. */
typedef struct {
    Notation notation;
    bool autoplay;
} Reading;

/* Adds one move, or any number in standard notation, all legal in turn under that `reading`.
 * It adds none for moves in standard notation that follow the win, since solutions spell out the
 * automatic finish. If any is refused, it fails, and none should be played. */
bool moves_read(const Game *game, Reading reading, Span line, MoveList *moves, Error *error);
