#include "app/columns.h"

#include "app/tone.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <stdlib.h>

int columns_widest(Span lines) {
    int widest = 0;
    for (int cells = 0; lines.length > 0; widest = max_int(widest, cells)) {
        uint32_t glyph = utf8_next(&lines);
        if (glyph == '\n')
            cells = 0;
        else if (tone_index(glyph) < 0)
            cells += glyph < 0x80 ? 1 : utf8_char_cells(glyph);
    }
    return widest;
}

static void add_cell(const Column *column, const char *cell, bool first, bool last, Text *out) {
    if (!first) /* text that is aligned left needs more room from the figure before it */
        text_add(out, column->width < 0 ? " " : "  ");
    int width = max_int(abs(column->width), columns_widest(span_of(column->heading)));
    int room = max_int(0, width - columns_widest(span_of(cell)));
    if (column->width < 0)
        text_addf(out, "%*s%s", room, "", cell);
    else
        text_addf(out, "%s%*s", cell, last ? 0 : room, "");
}

void columns_add_headings(const Column *columns, int count, Text *out) {
    text_add(out, TONE_STRONG);
    for (int i = 0; i < count; i++)
        add_cell(&columns[i], columns[i].heading, i == 0, i + 1 == count, out);
    text_add(out, TONE_PLAIN "\n");
}

void columns_add_row(const Column *columns, int count, const char *const *cells, Text *out) {
    for (int i = 0; i < count; i++)
        add_cell(&columns[i], cells[i], i == 0, i + 1 == count, out);
    text_add(out, "\n");
}
