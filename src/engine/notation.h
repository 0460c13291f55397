/* Moves as text: "d", "w-3", "3-5:4", "fH-3", "c2-f", "6H+7C". See solitaire(6). */
#pragma once

#include "base/error.h"
#include "engine/rules.h"

typedef struct {
    char text[16];
} MoveText;

/* Reads a move and checks it. On success it is legal on `board`. */
bool notation_parse(const Variant *variant, const Board *board, Span text, Move *move,
                    Error *error);

/* Writes a move that is legal on `board`. A run always states its length. */
MoveText notation_format(const Variant *variant, const Board *board, Move move);

/* Adds a line of legal moves that starts at `board`, with spaces between. */
void notation_format_line(const Variant *variant, const Board *board, const MoveList *line,
                          Text *out);

/* The pile that "3", "w", "s", "r", "c2", "fH" or, with two decks, "fH2" names, or NO_PILE. */
int notation_parse_pile(const Rules *rules, Span text);
