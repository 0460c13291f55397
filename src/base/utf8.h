/* UTF-8, whatever the locale. */
#pragma once

#include "base/span.h"

enum { UTF8_INVALID = 0xFFFD };

/* Takes one character off a span that is not empty. A bad byte gives UTF8_INVALID. */
uint32_t utf8_next(Span *span);

/* The whole characters among the first `most` bytes. */
Span utf8_within(Span text, size_t most);

/* Writes a character and a NUL, which take up to five bytes. */
void utf8_encode(uint32_t code, char *out);

/* How many cells of a terminal a character or a text takes. A tone or a combining mark takes none.
 * A character that the locale does not know takes one, and so do the program's own glyphs, which
 * have stand-ins where they would be wide. */
int utf8_char_cells(uint32_t code);
int utf8_cells(Span text);
