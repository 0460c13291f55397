/* Cards as people and other programs type them: a column a line, a row a line as on the table, or
 * one list however it is wrapped. The lengths of the lines tell which. Cards that are not on the
 * table come after it, unless a label such as "Talon:" says what they are. See solitaire(6). */
#pragma once

#include "engine/deal.h"

/* How lines were taken that could also be some other layout. */
typedef enum { GUESS_NONE, GUESS_LIST, GUESS_ROWS } ShapeGuess;

/* Reads a deal, or a position as position_text.h does. Lines that could mean two things are
 * refused, with both meanings. But a list wrapped over three lines or more is always read, and
 * so are rows that look like one; `*guess` is then for a word to the player. */
bool shape_read(const Variant *variant, Span text, Deal *deal, ShapeGuess *guess, Error *error);

/* For when no game is named. `*game` comes in as the usual one, and changes if the text has the
 * shape of another's table, or if that game has to be named. Fails if the table could be that of
 * either of two others. */
bool shape_choose_game(Span text, const Rules **game, Error *error);
