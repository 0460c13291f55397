#include "base/utf8.h"

#include "base/glyph.h"
#include "base/tone.h"

#include <stdlib.h>
#include <wchar.h>

uint32_t utf8_next(Span *span) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)span->start[0];
    *span = span_skip(*span, 1);
    if (code < 0x80)
        return code;
    size_t more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
    if (code < 0xC2 || code > 0xF4 || more > span->length)
        return UTF8_INVALID;
    code &= 0x3FU >> more;
    for (size_t i = 0; i < more; i++) {
        unsigned char byte = (unsigned char)span->start[i];
        if ((byte & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (byte & 0x3FU);
    }
    if (code < SMALLEST[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID;
    *span = span_skip(*span, more);
    return code;
}

Span utf8_within(Span text, size_t most) {
    while (most > 0 && most < text.length && (text.start[most] & 0xC0) == 0x80)
        most--;
    return (Span){text.start, most < text.length ? most : text.length};
}

void utf8_encode(uint32_t code, char *out) {
    static const uint32_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(LEADS[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    *out = '\0';
}

int utf8_char_cells(uint32_t code) {
    if (code < 0x7F)
        return tone_index(code) < 0;
    return glyph_to_ascii(code) != '?' ? 1 : abs(wcwidth((wchar_t)code));
}

int utf8_cells(Span text) {
    int cells = 0;
    while (text.length > 0)
        cells += utf8_char_cells(utf8_next(&text));
    return cells;
}
