/* Strings: a Text grows without limit and is freed, and a Phrase is a plain value. */
#pragma once

#include "base/span.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* A zeroed one is empty and ready for use. */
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

/* Both stay valid until the text next changes. The string is never NULL. */
const char *text_string(const Text *text);
Span text_span(const Text *text);

bool text_equal(const Text *a, const Text *b);
void text_clear(Text *text);
void text_free(Text *text);

/* Words of a bounded length, such as a figure, a title or a sentence. What does not fit is cut. */
typedef struct {
    char text[1024];
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* With a space between, unless one is empty. */
Phrase phrase_join(Phrase first, Phrase second);

/* Takes the words of a text, and frees it. */
Phrase phrase_from(Text *text);

/* As text_add_printable. */
Phrase phrase_printable(Span span);

/* "a, b or c" */
Phrase phrase_list(const char *const *items, int count, const char *conjunction);
