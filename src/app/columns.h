/* Tables of text, whose cells may hold tones. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *heading; /* translated */
    int width; /* in cells, and negative to align right; a longer heading widens the column */
} Column;

void columns_add_headings(const Column *columns, int count, Text *out);
void columns_add_row(const Column *columns, int count, const char *const *cells, Text *out);

/* The cells that the longest of some whole lines takes. */
int columns_widest(Span lines);
