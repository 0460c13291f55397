#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
#include <string.h>

enum { EXCERPT_BYTES = 40 };

PRINTF_LIKE(3, 0)
static void compose(Error *error, const char *ending, const char *format, va_list arguments) {
    Text raw = {0};
    text_addv(&raw, format, arguments);
    text_add(&raw, ending);
    memcpy(error->message, phrase_printable(text_span(&raw)).text, sizeof error->message);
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

Phrase excerpt_of(Span span) {
    Span kept = utf8_within(span, EXCERPT_BYTES);
    return phrase_of("%s%s", phrase_printable(kept).text, kept.length < span.length ? "..." : "");
}

bool error_from_errno(Error *error) {
    return error_set(error, "%s", strerror(errno));
}
