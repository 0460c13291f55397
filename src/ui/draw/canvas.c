#include "ui/draw/canvas.h"

#include "app/tone.h"
#include "base/glyph.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>

void canvas_resize(Canvas *canvas, int width, int height) {
    if (!canvas->cells || width != canvas->width || height != canvas->height)
        *canvas =
            (Canvas){memory_resize(canvas->cells, (size_t)width * (size_t)height, sizeof(Cell)),
                     width, height};
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen) {
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height)
        canvas->cells[y * canvas->width + x] = (Cell){glyph, pen};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Pen pen) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, glyph, pen);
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
    Pen current = pen;
    while (text.length > 0) {
        uint32_t glyph = utf8_next(&text);
        int tone = tone_index(glyph);
        if (tone < 0) {
            /* A path may hold wide or combining characters, which would break the grid. */
            bool one_cell =
                glyph >= ' ' && (glyph_to_ascii(glyph) != '?' || (glyph >= 0xC0 && glyph < 0x250));
            canvas_put(canvas, x++, y, one_cell ? glyph : '?', current);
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

void canvas_write_centred(Canvas *canvas, Rect rect, int y, const char *text, Pen pen) {
    canvas_write(canvas, rect.x + (rect.width - canvas_measure(span_of(text))) / 2, y, text, pen);
}

int canvas_measure(Span text) {
    int width = 0;
    while (text.length > 0)
        width += tone_index(utf8_next(&text)) < 0;
    return width;
}

bool canvas_wrap(Span *rest, int width, Span *line) {
    if (rest->length == 0)
        return false;
    Span scan = *rest, resume = {0};
    size_t cut = 0;
    for (int used = 0; scan.length > 0;) {
        Span before = scan;
        uint32_t glyph = utf8_next(&scan);
        bool overflows = tone_index(glyph) < 0 && used++ >= max_int(width, 1);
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
