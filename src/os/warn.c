#include "os/warn.h"

#include <stdio.h>

void warn_of(const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "solitaire: %s\n", text_string(&line));
    text_free(&line);
}

void warn_and_clear(Text *lines) {
    LineReader reader = {text_span(lines), 0};
    for (Span line; lines_next(&reader, &line);)
        warn_of("%.*s", (int)line.length, line.start);
    text_clear(lines);
}
