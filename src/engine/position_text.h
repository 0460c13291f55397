/* A position from the middle of a game, as Freecell Solver writes it:
 *
 *     Foundations: H-0 C-0 D-A S-0
 *     Freecells: 8C - 4H -
 *     : JD KD 2S
 *
 * and so on, with a line for each column. */
#pragma once

#include "engine/deal.h"

/* Only the games with cells: they hide no card and have no stock. */
bool position_is_possible(const Rules *rules);

/* Whether any line is of the foundations or the cells. */
bool position_has_headings(Span text);

/* Whether the line is such a one, and has no card in it. */
bool position_is_empty_heading(Span line);

/* The error names a bad word and its line, or the cards that are repeated or missing. */
bool position_read(const Variant *variant, Span text, Deal *deal, Error *error);

/* Adds the lines, each after `prefix`. The game must allow positions. */
void position_format(const Variant *variant, const Board *board, const char *prefix, Text *out);
