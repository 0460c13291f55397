#include "app/columns.h"

#include "base/numbers.h"
#include "base/tone.h"
#include "base/utf8.h"

#include <stdlib.h>

int columns_widest(Span lines) {
    int widest = 0;
    for (Span line; span_split(lines, '\n', &line, &lines);)
        widest = max_int(widest, utf8_cells(line));
    return widest;
}

static void add_cell(const Column *column, const char *cell, bool first, bool last, Text *out) {
    if (!first) /* text that is aligned left needs more room from the figure before it */
        text_add(out, column->width < 0 ? " " : "  ");
    int width = max_int(abs(column->width), utf8_cells(span_of(column->heading)));
    text_add_padded(out, cell, column->width < 0 ? -width : last ? 0 : width);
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
