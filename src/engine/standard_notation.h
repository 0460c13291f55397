/* FreeCell's standard notation, with Freecell Solver's extension: "3a", "a5", "58", "5h", "25v8".
 * It is for the games that have cells. See solitaire(6). */
#pragma once

#include "engine/notation.h"

/* Whether the word has the form of such a move, legal or not. */
bool standard_is_move(Span word);

/* Reads a move and checks it. On success it is legal on `board`. */
bool standard_parse(const Variant *variant, const Board *board, Span word, Move *move,
                    Error *error);

/* Adds a line of legal moves that starts at `board`, with spaces between, and then the moves of the
 * automatic finish, which other programs do not make by themselves. */
void standard_format_line(const Variant *variant, const Board *board, const MoveList *line,
                          Text *out);
