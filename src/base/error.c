#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { EXCERPT_BYTES = 40 };

/* The length of the whole characters among the first `most` bytes. */
static size_t whole_length(Span text, size_t most) {
    if (text.length <= most)
        return text.length;
    while (most > 0 && (text.start[most] & 0xC0) == 0x80)
        most--;
    return most;
}

/* Copies as much of `raw` as fits, made printable, without cutting a character in two. */
static void copy_printable(char *out, size_t size, Span raw) {
    Text safe = {0};
    text_add_printable(&safe, raw);
    size_t length = whole_length(text_span(&safe), size - 1);
    snprintf(out, size, "%.*s", (int)length, text_string(&safe));
    text_free(&safe);
}

PRINTF_LIKE(3, 0)
static void compose(Error *error, const char *ending, const char *format, va_list arguments) {
    Text raw = {0};
    text_addv(&raw, format, arguments);
    text_add(&raw, ending);
    copy_printable(error->message, sizeof error->message, text_span(&raw));
    text_free(&raw);
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    compose(error, "", format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    compose(error, error->message, format, arguments);
    va_end(arguments);
    return false;
}

Excerpt excerpt_of(Span span) {
    Excerpt excerpt;
    Text raw = {0};
    text_add_span(&raw, (Span){span.start, whole_length(span, EXCERPT_BYTES)});
    text_add(&raw, raw.length < span.length ? "..." : "");
    copy_printable(excerpt.text, sizeof excerpt.text, text_span(&raw));
    text_free(&raw);
    return excerpt;
}

bool error_from_errno(Error *error) {
    return error_set(error, "%s", strerror(errno));
}
