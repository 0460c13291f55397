#include "base/pairs.h"

#include "base/language.h"

enum { MAX_COMPLAINTS = 10 };

static Span without_comment(Span line) {
    for (size_t i = 1; i < line.length; i++)
        if (line.start[i] == '#' && (line.start[i - 1] == ' ' || line.start[i - 1] == '\t'))
            return (Span){line.start, i};
    return line;
}

static Span without_quotes(Span value) {
    bool quoted = value.length >= 2 && (value.start[0] == '"' || value.start[0] == '\'') &&
                  value.start[value.length - 1] == value.start[0];
    return quoted ? (Span){value.start + 1, value.length - 2} : value;
}

void pairs_read(Span text, const char *origin, PairHandler handle, void *context,
                Text *complaints) {
    LineReader lines = {text, 0};
    int mistakes = 0;
    for (Span line; lines_next(&lines, &line);) {
        Span key, value = without_comment(line);
        if (!span_split(value, '=', &key, &value))
            span_next_word(&value, &key);
        Error error;
        if (!handle(context, span_trim(key), without_quotes(span_trim(value)), &error) &&
            mistakes++ < MAX_COMPLAINTS) {
            /* TRANSLATORS: A file, and then comes what is wrong in it. */
            error_prefix(&error, _("%s line %d: "), origin, lines.number);
            text_line(complaints, error.message);
        }
    }
}
