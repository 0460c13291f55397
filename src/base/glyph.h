/* Stand-ins for terminals without UTF-8. */
#pragma once

#include <stdint.h>

/* The ASCII character that stands for one of the program's glyphs; '?' for any other. */
char glyph_to_ascii(uint32_t glyph);
