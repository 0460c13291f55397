#include "base/span.h"

#include "base/random.h"

#include "base/memory.h"

#include <string.h>

/* What mail programs and word processors put in place of a space, or in front of a file. */
static const char *const WIDE_BLANKS[] = {"\xC2\xA0", "\xEF\xBB\xBF", "\xE2\x80\x8B",
                                          "\xE2\x80\xAF"};

enum { WIDEST_BLANK = 3 }; /* in bytes */

Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

Span span_skip(Span span, size_t count) {
    return count ? (Span){span.start + count, span.length - count} : span;
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool span_take_prefix(Span *span, const char *prefix) {
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == span->length || lower(span->start[length]) != lower(prefix[length]))
            return false;
    *span = span_skip(*span, length);
    return true;
}

bool span_is(Span span, const char *word) {
    return span_take_prefix(&span, word) && span.length == 0;
}

int span_among(Span span, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (words[i] && span_is(span, words[i]))
            return i;
    return -1;
}

/* The size of the blank that `span` starts with, or 0. */
static size_t blank_length(Span span) {
    if (span.length == 0)
        return 0;
    unsigned char first = (unsigned char)span.start[0];
    if (first < 0x80)
        return first == ' ' || (first >= '\t' && first <= '\r');
    for (int i = 0; i < COUNT_OF(WIDE_BLANKS); i++)
        if (span_take_prefix(&span, WIDE_BLANKS[i]))
            return strlen(WIDE_BLANKS[i]);
    return 0;
}

static size_t separator_length(Span span) {
    return span.length > 0 && span.start[0] == ',' ? 1 : blank_length(span);
}

Span span_trim(Span span) {
    for (size_t blank; (blank = blank_length(span)) > 0;)
        span = span_skip(span, blank);
    for (size_t size = 1; size <= WIDEST_BLANK && size <= span.length; size++) {
        if (blank_length(span_skip(span, span.length - size)) == size) {
            span.length -= size;
            size = 0;
        }
    }
    return span;
}

bool span_next_word(Span *rest, Span *word) {
    for (size_t gap; (gap = separator_length(*rest)) > 0;)
        *rest = span_skip(*rest, gap);
    size_t length = 0;
    while (length < rest->length && !separator_length(span_skip(*rest, length)))
        length++;
    *word = (Span){rest->start, length};
    *rest = span_skip(*rest, length);
    return length > 0;
}

bool span_split(Span span, char separator, Span *before, Span *after) {
    const char *at = span.length ? memchr(span.start, separator, span.length) : NULL;
    if (!at)
        return false;
    *before = (Span){span.start, (size_t)(at - span.start)};
    *after = span_skip(span, before->length + 1);
    return true;
}

bool span_to_number(Span span, int64_t low, int64_t high, int64_t *value) {
    bool negative = span_take_prefix(&span, "-");
    if (span.length == 0)
        return false;
    int64_t number = 0;
    for (size_t i = 0; i < span.length; i++) {
        int digit = span.start[i] - '0';
        if (digit < 0 || digit > 9 || number > (INT64_MAX - digit) / 10)
            return false;
        number = number * 10 + digit;
    }
    if (negative)
        number = -number;
    if (number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool span_take_field(Span *rest, const char *key, int64_t high, int64_t *value) {
    Span word;
    return span_next_word(rest, &word) && span_is(word, key) && span_next_word(rest, &word) &&
           span_to_number(word, 0, high, value);
}

bool span_to_bool(Span span, bool *value) {
    bool yes = span_is(span, "yes") || span_is(span, "on") || span_is(span, "true");
    if (!yes && !span_is(span, "no") && !span_is(span, "off") && !span_is(span, "false"))
        return false;
    *value = yes;
    return true;
}

bool lines_next(LineReader *reader, Span *line) {
    Span *rest = &reader->rest;
    while (rest->length > 0) {
        size_t length = 0;
        while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r')
            length++;
        *line = span_trim((Span){rest->start, length});
        *rest = span_skip(*rest, length);
        span_take_prefix(rest, "\r");
        span_take_prefix(rest, "\n");
        reader->number++;
        if (line->length > 0 && line->start[0] != '#')
            return true;
    }
    return false;
}

/* Written out, so that it is one load on most machines and the same number on all. */
static uint64_t little_endian(const unsigned char *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Eight bytes a step, since listing the history checks all of it. Files depend on every detail. */
uint32_t span_checksum(Span text) {
    const unsigned char *bytes = (const unsigned char *)text.start;
    uint64_t sum = text.length;
    size_t at = 0;
    for (; at + 8 <= text.length; at += 8) {
        sum = (sum ^ little_endian(bytes + at)) * 0x9E3779B97F4A7C15U;
        sum ^= sum >> 32;
    }
    unsigned char last[8] = {0};
    memcpy(last, bytes + at, text.length - at);
    return (uint32_t)mix64(sum ^ little_endian(last));
}
