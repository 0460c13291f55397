/* A screenful of glyphs and colour roles. Painting outside it does nothing. */
#pragma once

#include "base/utf8.h"
#include "ui/draw/rect.h"
#include "ui/draw/theme.h"

enum { STYLE_BOLD = 1 << 0, STYLE_UNDERLINE = 1 << 1, STYLE_REVERSE = 1 << 2 };

typedef struct {
    uint8_t ink, paper; /* Roles */
    uint16_t style;     /* this wide, a Cell has no padding and rows compare as bytes */
} Pen;

/* The glyph of a cell that the wide character on its left reaches into. */
enum { WIDE_TAIL = 0x110000 };

typedef struct {
    uint32_t glyph;
    Pen pen;
    uint32_t accent; /* a combining character on the glyph, or 0 */
} Cell;

/* A zeroed canvas is empty. */
typedef struct {
    Cell *cells;
    int width, height;
    int cut; /* for tests: the lines of text that ran off their room, or over other text */
} Canvas;

static inline Pen pen_of(Role ink, Role paper) {
    return (Pen){(uint8_t)ink, (uint8_t)paper, 0};
}

static inline Pen pen_styled(Pen pen, unsigned style) {
    return (Pen){pen.ink, pen.paper, (uint16_t)(pen.style | style)};
}

static inline Pen pen_bold(Role ink, Role paper) {
    return pen_styled(pen_of(ink, paper), STYLE_BOLD);
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.glyph == b.glyph && a.pen.ink == b.pen.ink && a.pen.paper == b.pen.paper &&
           a.pen.style == b.pen.style && a.accent == b.accent;
}

static inline Cell canvas_cell(const Canvas *canvas, int x, int y) {
    return canvas->cells[y * canvas->width + x];
}

static inline bool canvas_has(const Canvas *canvas, int x, int y) {
    return rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y);
}

/* The canvases must be of one size. */
bool canvas_same_row(const Canvas *a, const Canvas *b, int y);

/* Call before each painting. Keeps the cells only if the size is the same. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Pen pen);

/* A rounded frame on the rectangle's edge. */
void canvas_frame(Canvas *canvas, Rect rect, Pen pen);

/* Each writes one line of UTF-8, in which tones change the ink, and returns the x after it. */
int canvas_write_span(Canvas *canvas, int x, int y, Span text, Pen pen);
int canvas_write(Canvas *canvas, int x, int y, const char *text, Pen pen);

/* Writes on the rectangle's first row. A text that is too long for it ends in an ellipsis. */
int canvas_write_within(Canvas *canvas, Rect rect, const char *text, Pen pen);

/* Writes on row `y`, in the middle of the rectangle's width and within it. */
void canvas_write_centred(Canvas *canvas, Rect rect, int y, const char *text, Pen pen);

/* Takes a line of at most `width` cells off `rest`, breaking at a newline, else at a space if it
 * can. False when nothing is left. */
bool canvas_wrap(Span *rest, int width, Span *line);

/* How many rows a text takes when it is wrapped to a width. */
int canvas_rows(Span text, int width);

/* Wraps the text from the rectangle's top on, and returns the rows that it took. */
int canvas_write_wrapped(Canvas *canvas, Rect rect, Span text, Pen pen);
