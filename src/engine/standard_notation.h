/* FreeCell's standard notation, with Freecell Solver's extension: "3a", "a5", "58", "5h", "25v8".
 * See solitaire(6). */
#pragma once

#include "engine/notation.h"

/* The two readings differ only in a move to an empty column that has no count. */
typedef enum {
    NOTATION_OWN,      /* not asked for; typed moves are read as NOTATION_STANDARD */
    NOTATION_STANDARD, /* one card */
    NOTATION_RUNS,     /* the longest run that can go */
} Notation;

/* Whether the game has cells, and few enough piles for a character each. */
bool standard_is_possible(const Rules *rules);

/* Whether the word has the form of such a move, legal or not. */
bool standard_is_move(Span word);

/* Reads a move and checks it. On success it is legal on `board`. */
bool standard_parse(const Variant *variant, const Board *board, Span word, Notation notation,
                    Move *move, Error *error);

/* The move's two piles, with no count. */
MoveText standard_format_piles(const Rules *rules, Move move);

/* Adds a line of legal moves that starts at `board`, with spaces between, and then the moves of the
 * automatic finish, which other programs do not make by themselves. */
void standard_format_line(const Variant *variant, const Board *board, const MoveList *line,
                          Notation notation, Text *out);
