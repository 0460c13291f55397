#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { EXCERPT_BYTES = 40 };

/* Copies as much of `raw` as fits, made printable, without cutting a character in two. */
static void copy_printable(char *out, size_t size, Span raw) {
    Text safe = {0};
    text_add_printable(&safe, raw);
    size_t length = safe.length < size ? safe.length : size - 1;
    while (length > 0 && (safe.bytes[length] & 0xC0) == 0x80)
        length--;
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
    bool cut = span.length > EXCERPT_BYTES;
    text_add_span(&raw, (Span){span.start, cut ? EXCERPT_BYTES : span.length});
    text_add(&raw, cut ? "..." : "");
    copy_printable(excerpt.text, sizeof excerpt.text, text_span(&raw));
    text_free(&raw);
    return excerpt;
}

bool error_from_errno(Error *error) {
    return error_set(error, "%s", strerror(errno));
}
