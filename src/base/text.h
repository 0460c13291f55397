/* A string that grows. A zeroed Text is empty and ready for use. */
#pragma once

#include "base/span.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_span(Text *text, Span span);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_addv(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The same with a line end, which is then no part of the words to translate. */
void text_line(Text *text, const char *string);
void text_linef(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* As text_addf, after a space if the text so far ends in the middle of a line. */
void text_add_sentence(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds text from outside, with control codes and bad UTF-8 spelled out as \xNN. */
void text_add_printable(Text *text, Span span);

/* Adds a string and then spaces, to fill `cells` of a terminal. With a negative number the spaces
 * come first. A longer string is added whole. */
void text_add_padded(Text *text, const char *string, int cells);

/* Adds "a, b or c". */
void text_add_list(Text *text, const char *const *items, int count, const char *conjunction);

/* Both stay valid until the text next changes. The string is never NULL. */
const char *text_string(const Text *text);
Span text_span(const Text *text);

bool text_equal(const Text *a, const Text *b);
void text_clear(Text *text);
void text_free(Text *text);
