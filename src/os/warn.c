#include "os/warn.h"

#include <stdio.h>

void warn_and_clear(Text *lines) {
    LineReader reader = {text_span(lines), 0};
    for (Span line; lines_next(&reader, &line);)
        fprintf(stderr, "solitaire: %.*s\n", (int)line.length, line.start);
    text_clear(lines);
}
