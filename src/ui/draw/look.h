/* How roles turn into what a particular terminal can show. */
#pragma once

#include "ui/draw/canvas.h"

/* Which glyphs a terminal can draw, each in one cell. */
typedef enum {
    GLYPHS_ASCII,
    GLYPHS_FULL,
    GLYPHS_CONSOLE, /* the Linux console's fonts lack suits, circles and half blocks */
} Repertoire;

typedef enum { COLOURS_NONE, COLOURS_BASIC, COLOURS_RICH } ColourDepth;

typedef struct {
    const Theme *theme;
    ColourDepth depth;
    Repertoire glyphs;
    bool pictures;
} Look;

/* The best look that the terminal can show and the settings allow. */
Look look_of(const Theme *theme, ColourDepth depth, Repertoire glyphs, const Settings *settings);

typedef struct {
    uint32_t glyph, accent;
    short foreground, background; /* a palette index, or TERMINALS_OWN */
    unsigned style;
} ShownCell;

ShownCell look_resolve(const Look *look, Cell cell);

/* Whether two roles show as different colours. Where they do not, painting draws edges instead. */
bool look_tells_apart(const Look *look, Role a, Role b);
