/* A borrowed piece of text, and the tolerant reading that every parser shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

/* Walks the lines of a file that a person may have edited. */
typedef struct {
    Span rest;
    int number; /* of the line last returned, from 1 */
} LineReader;

Span span_of(const char *string);
Span span_skip(Span span, size_t count);

/* Drops white space, including no-break spaces and byte-order marks, from both ends. */
Span span_trim(Span span);

/* Both ignore the case of ASCII letters. span_take_prefix advances `span` on a match. */
bool span_is(Span span, const char *word);
bool span_take_prefix(Span *span, const char *prefix);

/* The index of the first of `count` words that the span is, or -1. Any of them may be NULL. */
int span_among(Span span, const char *const *words, int count);

/* Takes the next word off `rest`. Words end at white space and commas. False at the end. */
bool span_next_word(Span *rest, Span *word);

/* Splits at the first `separator`. False, with nothing written, if there is none. */
bool span_split(Span span, char separator, Span *before, Span *after);

/* Reads a whole decimal number from `low` to `high`. On failure `value` is untouched. */
bool span_to_number(Span span, int64_t low, int64_t high, int64_t *value);

/* Takes a word and the number after it, such as "games 12", off `rest`. */
bool span_take_field(Span *rest, const char *key, int64_t high, int64_t *value);

/* Reads yes/no, on/off or true/false. */
bool span_to_bool(Span span, bool *value);

/* Gives the next line, trimmed, passing over blank lines and # comments. Lines end in LF, CRLF or
 * CR. False at the end. */
bool lines_next(LineReader *reader, Span *line);

/* The same on every machine, and in every release. */
uint32_t span_checksum(Span text);
