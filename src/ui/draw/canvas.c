#include "ui/draw/canvas.h"

#include "base/glyph.h"
#include "base/memory.h"
#include "base/tone.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

bool canvas_same_row(const Canvas *a, const Canvas *b, int y) {
    size_t width = (size_t)a->width, start = (size_t)y * width;
    return memcmp(a->cells + start, b->cells + start, width * sizeof(Cell)) == 0;
}

void canvas_resize(Canvas *canvas, int width, int height) {
    canvas->cut = 0;
    if (canvas->cells && width == canvas->width && height == canvas->height)
        return;
    free(canvas->cells);
    *canvas =
        (Canvas){memory_zeroed((size_t)width * (size_t)height, sizeof(Cell)), width, height, 0};
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen) {
    canvas_fill(canvas, (Rect){x, y, 1, 1}, glyph, pen);
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Pen pen) {
    int left = max_int(rect.x, 0), right = min_int(rect.x + rect.width, canvas->width);
    int bottom = min_int(rect.y + rect.height, canvas->height);
    for (int y = max_int(rect.y, 0); y < bottom && left < right; y++) {
        Cell *row = &canvas->cells[(size_t)y * (size_t)canvas->width];
        /* Half of a wide character cannot be shown. */
        if (row[left].glyph == WIDE_TAIL)
            row[left - 1].glyph = ' ';
        if (right < canvas->width && row[right].glyph == WIDE_TAIL)
            row[right].glyph = ' ';
        for (int x = left; x < right; x++)
            row[x] = (Cell){glyph, pen, 0};
    }
}

/* Puts a combining character on the glyph that ends just left of `x`. A cell holds only one. */
static void put_accent(Canvas *canvas, int x, int y, uint32_t accent) {
    if (!canvas_has(canvas, x - 1, y))
        return;
    Cell *cell = &canvas->cells[y * canvas->width + x - 1];
    cell -= cell->glyph == WIDE_TAIL;
    if (!cell->accent)
        cell->accent = accent;
}

static bool is_shown(uint32_t glyph) {
    return wcwidth((wchar_t)glyph) > 0 || (glyph >= 0x80 && glyph_to_ascii(glyph) != '?');
}

/* Returns the x after it. */
static int put_character(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen) {
    int width = utf8_char_cells(glyph);
    if (width == 0) {
        put_accent(canvas, x, y, glyph);
    } else if (width == 2 && x >= 0 && x + 1 < canvas->width) {
        canvas_put(canvas, x, y, glyph, pen);
        canvas_put(canvas, x + 1, y, WIDE_TAIL, pen);
    } else {
        canvas_fill(canvas, (Rect){x, y, width, 1}, width == 1 && is_shown(glyph) ? glyph : '?',
                    pen);
    }
    return x + width;
}

/* Whether so many cells are on the canvas, and hold neither a word nor the side of a frame. */
static bool has_room(const Canvas *canvas, int x, int y, int cells) {
    for (int end = x + cells; x < end; x++) {
        if (!canvas_has(canvas, x, y))
            return false;
        uint32_t glyph = canvas_cell(canvas, x, y).glyph;
        if (glyph == U'│' || glyph == WIDE_TAIL || iswalnum((wint_t)glyph))
            return false;
    }
    return true;
}

void canvas_frame(Canvas *canvas, Rect rect, Pen pen) {
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, rect, U'─', pen);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, U'│', pen);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2}, ' ', pen);
    canvas_put(canvas, rect.x, rect.y, U'╭', pen);
    canvas_put(canvas, right, rect.y, U'╮', pen);
    canvas_put(canvas, rect.x, bottom, U'╰', pen);
    canvas_put(canvas, right, bottom, U'╯', pen);
}

int canvas_write_span(Canvas *canvas, int x, int y, Span text, Pen pen) {
    canvas->cut += !has_room(canvas, x, y, utf8_cells(text));
    Pen current = pen;
    while (text.length > 0) {
        uint32_t glyph = utf8_next(&text);
        int tone = tone_index(glyph);
        if (tone < 0) {
            x = put_character(canvas, x, y, glyph, current);
        } else if (tone == 0 || pen.paper == ROLE_CHOICE) {
            current = pen;
        } else {
            Role ink = (Role)(ROLE_TEXT + tone);
            current = pen_styled(pen_of(ink, pen.paper),
                                 ink == ROLE_STRONG || ink == ROLE_KEY ? STYLE_BOLD : 0);
        }
    }
    return x;
}

int canvas_write(Canvas *canvas, int x, int y, const char *text, Pen pen) {
    return canvas_write_span(canvas, x, y, span_of(text), pen);
}

int canvas_write_within(Canvas *canvas, Rect rect, const char *text, Pen pen) {
    if (utf8_cells(span_of(text)) <= rect.width)
        return canvas_write(canvas, rect.x, rect.y, text, pen);
    canvas->cut++;
    if (rect.width <= 0)
        return rect.x;
    Span rest = span_of(text), head = {text, 0};
    for (int used = 0; (used += utf8_char_cells(utf8_next(&rest))) < rect.width;)
        head.length = (size_t)(rest.start - text);
    return canvas_write(canvas, canvas_write_span(canvas, rect.x, rect.y, head, pen), rect.y, "…",
                        pen);
}

void canvas_write_centred(Canvas *canvas, Rect rect, int y, const char *text, Pen pen) {
    int margin = max_int(rect.width - utf8_cells(span_of(text)), 0) / 2;
    canvas_write_within(canvas, (Rect){rect.x + margin, y, rect.width - margin, 1}, text, pen);
}

bool canvas_wrap(Span *rest, int width, Span *line) {
    if (rest->length == 0)
        return false;
    Span scan = *rest, resume = {0};
    size_t cut = 0;
    for (int used = 0; scan.length > 0;) {
        Span before = scan;
        uint32_t glyph = utf8_next(&scan);
        int cells = utf8_char_cells(glyph);
        bool overflows = used > 0 && cells > 0 && used + cells > width;
        used += cells;
        bool separates = glyph == '\n' || glyph == ' ';
        if (separates || (overflows && !resume.start)) {
            cut = (size_t)(before.start - rest->start);
            resume = separates ? scan : before;
        }
        if (glyph == '\n' || overflows) {
            *line = (Span){rest->start, cut};
            *rest = resume;
            return true;
        }
    }
    *line = *rest;
    *rest = scan;
    return true;
}

int canvas_rows(Span text, int width) {
    int rows = 0;
    for (Span line; canvas_wrap(&text, width, &line);)
        rows++;
    return rows;
}

int canvas_write_wrapped(Canvas *canvas, Rect rect, Span text, Pen pen) {
    int rows = 0;
    for (Span line; rows < rect.height && canvas_wrap(&text, rect.width, &line); rows++)
        canvas_write_span(canvas, rect.x, rect.y + rows, line, pen);
    canvas->cut += text.length > 0;
    return rows;
}
