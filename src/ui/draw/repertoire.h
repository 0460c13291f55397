/* Which glyphs a terminal can draw, each in one cell. */
#pragma once

typedef enum {
    GLYPHS_ASCII,
    GLYPHS_FULL,
    GLYPHS_CONSOLE, /* the Linux console's fonts lack suits, circles and half blocks */
} Repertoire;
