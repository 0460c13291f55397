#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `extra` bytes and a terminator, and returns where they go. */
static char *extend(Text *text, size_t extra) {
    size_t needed = text->length + extra + 1;
    if (!text->bytes || needed > text->capacity) {
        text->capacity = needed * 2;
        text->bytes = memory_resize(text->bytes, text->capacity, 1);
    }
    char *end = text->bytes + text->length;
    text->length += extra;
    end[extra] = '\0';
    return end;
}

void text_add_span(Text *text, Span span) {
    if (span.length > 0)
        memcpy(extend(text, span.length), span.start, span.length);
}

void text_add(Text *text, const char *string) {
    text_add_span(text, span_of(string));
}

void text_addv(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_addv(text, format, arguments);
    va_end(arguments);
}

static bool is_printable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && code != UTF8_INVALID;
}

void text_line(Text *text, const char *string) {
    text_addf(text, "%s\n", string);
}

void text_linef(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_addv(text, format, arguments);
    va_end(arguments);
    text_add(text, "\n");
}

void text_add_sentence(Text *text, const char *format, ...) {
    if (text->length > 0 && (unsigned char)text->bytes[text->length - 1] > ' ')
        text_add(text, " ");
    va_list arguments;
    va_start(arguments, format);
    text_addv(text, format, arguments);
    va_end(arguments);
}

void text_add_printable(Text *text, Span span) {
    for (Span rest = span; rest.length > 0;) {
        const char *start = rest.start;
        if (is_printable(utf8_next(&rest)))
            continue;
        text_add_span(text, (Span){span.start, (size_t)(start - span.start)});
        for (span = rest; start < rest.start; start++)
            text_addf(text, "\\x%02X", (unsigned char)*start);
    }
    text_add_span(text, span);
}

void text_add_padded(Text *text, const char *string, int cells) {
    int spaces = abs(cells) - utf8_cells(span_of(string));
    spaces = spaces > 0 ? spaces : 0;
    text_addf(text, "%*s%s%*s", cells < 0 ? spaces : 0, "", string, cells < 0 ? 0 : spaces, "");
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

Span text_span(const Text *text) {
    return (Span){text_string(text), text->length};
}

bool text_equal(const Text *a, const Text *b) {
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_join(Phrase first, Phrase second) {
    return phrase_of("%s%s%s", first.text, *first.text && *second.text ? " " : "", second.text);
}

Phrase phrase_from(Text *text) {
    Span kept = utf8_within(text_span(text), sizeof(Phrase) - 1);
    Phrase phrase = phrase_of("%.*s", (int)kept.length, kept.start);
    text_free(text);
    return phrase;
}

Phrase phrase_printable(Span span) {
    Text safe = {0};
    text_add_printable(&safe, span);
    return phrase_from(&safe);
}

Phrase phrase_list(const char *const *items, int count, const char *conjunction) {
    Text list = {0};
    for (int i = 0; i < count; i++)
        if (i > 0 && i == count - 1)
            text_addf(&list, " %s %s", conjunction, items[i]);
        else
            text_addf(&list, "%s%s", i ? ", " : "", items[i]);
    return phrase_from(&list);
}
