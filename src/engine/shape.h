/* Cards as people type them, read by the lengths of their lines: a column a line, a row a line as
 * on the table, or one list however it is wrapped. Any stock comes last. See solitaire(6). */
#pragma once

#include "engine/deal.h"

/* Reads a deal, or a position as position_text.h does. A shape that could mean two things is
 * refused, with an error that names both. */
bool shape_read(const Variant *variant, Span text, Deal *deal, Error *error);

/* For when no game is named. `*game` comes in as the usual one, and changes if the text has the
 * shape of another's table. Fails if that could be either of two others. */
bool shape_choose_game(Span text, const Rules **game, Error *error);
