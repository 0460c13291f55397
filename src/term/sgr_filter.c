#include "term/sgr_filter.h"

#include "base/memory.h"

#include <string.h>

enum { ESC = 27, BOLD = 1, UNDERLINE = 4, REVERSE = 7, INK = 30, PAPER = 40 };

/* Added to INK or PAPER, as 0 to 7 are. */
enum { INDEXED = 8, OWN = 9, BRIGHT = 60 };

enum { FROM_PALETTE = 5 };

static const struct { int on, off; } STYLES[] = {{BOLD, 22}, {UNDERLINE, 24}, {REVERSE, 27}};

/* What a character or a sequence asks of the rendition. */
typedef enum { UNKNOWN, REDUNDANT, SETS_IT, IGNORES_IT, SHOWS_BLANKS, SHOWS_GLYPHS } Effect;

/* Takes a number off `parameters`, and the separator after it: 0 at the end. */
static bool take_number(Span *parameters, uint8_t *number, char *separator) {
    const char *next = parameters->start, *end = next + parameters->length;
    int value = 0;
    while (next < end && *next >= '0' && *next <= '9' && value <= UINT8_MAX)
        value = value * 10 + *next++ - '0';
    *number = (uint8_t)value;
    *separator = (char)(next < end ? *next++ : 0);
    *parameters = (Span){next, (size_t)(end - next)};
    return value <= UINT8_MAX && (!*separator || *separator == ';' || *separator == ':');
}

static bool read_colour(int base, uint8_t code, Span *parameters, char *separator,
                        SgrColour *colour) {
    int offset = code - base;
    *colour = (SgrColour){.code = offset == OWN ? 0 : code};
    if (offset != INDEXED)
        return (offset >= 0 && offset <= OWN) || (offset >= BRIGHT && offset < BRIGHT + 8);
    uint8_t kind;
    colour->separator = *separator;
    return take_number(parameters, &kind, separator) && kind == FROM_PALETTE &&
           *separator == colour->separator && take_number(parameters, &colour->index, separator);
}

static bool read_code(uint8_t code, Span *parameters, char *separator, Rendition *rendition) {
    if (code == 0) {
        *rendition = (Rendition){0};
        return true;
    }
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        unsigned bit = 1U << STYLES[i].on;
        if (code == STYLES[i].on || code == STYLES[i].off) {
            rendition->styles =
                code == STYLES[i].on ? rendition->styles | bit : rendition->styles & ~bit;
            return true;
        }
    }
    if (code % BRIGHT < PAPER)
        return read_colour(INK, code, parameters, separator, &rendition->ink);
    return read_colour(PAPER, code, parameters, separator, &rendition->paper);
}

/* False, with nothing changed, if the sequence has a code that is not understood. */
static bool read_rendition(Span sequence, Rendition *rendition) {
    Span parameters = {sequence.start + 2, sequence.length - 3};
    Rendition next = *rendition;
    uint8_t code;
    for (char separator = ';'; separator;)
        if (separator != ';' || !take_number(&parameters, &code, &separator) ||
            !read_code(code, &parameters, &separator, &next))
            return false;
    *rendition = next;
    return true;
}

/* Room for every style and both colours. */
typedef struct {
    char text[40];
    size_t length;
} Codes;

/* By hand: with printf, this was most of the filter's time. */
static void add_code(Codes *codes, char separator, int code) {
    if (codes->length > 0)
        codes->text[codes->length++] = separator;
    for (int power = code >= 100 ? 100 : code >= 10 ? 10 : 1; power > 0; power /= 10)
        codes->text[codes->length++] = (char)('0' + code / power % 10);
}

static void add_colour(Codes *codes, int base, SgrColour from, SgrColour to) {
    if (from.code == to.code && from.index == to.index)
        return;
    add_code(codes, ';', to.code ? to.code : base + OWN);
    if (to.separator) {
        add_code(codes, to.separator, FROM_PALETTE);
        add_code(codes, to.separator, to.index);
    }
}

static void catch_up(SgrFilter *filter, bool blank, Text *out) {
    Rendition next = filter->wanted, *actual = &filter->actual;
    if (blank && !(next.styles & ~(1U << BOLD))) {
        next.ink = actual->ink;
        next.styles = actual->styles & 1U << BOLD;
    }
    Codes codes = {.length = 0};
    for (int i = 0; i < COUNT_OF(STYLES); i++)
        if ((next.styles ^ actual->styles) >> STYLES[i].on & 1)
            add_code(&codes, ';', next.styles >> STYLES[i].on & 1 ? STYLES[i].on : STYLES[i].off);
    add_colour(&codes, INK, actual->ink, next.ink);
    add_colour(&codes, PAPER, actual->paper, next.paper);
    if (codes.length == 0)
        return;
    bool normal = !next.ink.code && !next.paper.code && !next.styles;
    text_add(out, "\033[");
    text_add_span(out, (Span){codes.text, normal ? 0 : codes.length});
    text_add(out, "m");
    *actual = next;
}

/* The length of the character or the escape sequence that `text` starts with. */
static size_t unit_length(Span text) {
    const unsigned char *bytes = (const unsigned char *)text.start;
    size_t length = 1;
    while (bytes[0] >= 0xC0 && length < text.length && (bytes[length] & 0xC0) == 0x80)
        length++;
    if (bytes[0] != ESC || text.length < 2)
        return length;
    bool control = bytes[1] == '[';
    for (length += control; length + 1 < text.length && bytes[length] < (control ? '@' : '0');)
        length++;
    return length < text.length ? length + 1 : length;
}

static bool is_among(char byte, const char *bytes) {
    return byte && strchr(bytes, byte);
}

static bool is_exactly(Span unit, const char *sequence) {
    return unit.length == strlen(sequence) && memcmp(unit.start, sequence, unit.length) == 0;
}

/* To scroll, curses may save the cursor, set the margins and restore the cursor. Terminals differ
 * on whether that restores colours too, so it is understood only as a whole. */
static Span next_unit(Span text) {
    Span unit = {text.start, unit_length(text)};
    if (!is_exactly(unit, "\0337") || text.length == unit.length)
        return unit;
    Span margins = span_skip(text, unit.length);
    size_t length = unit_length(margins);
    Span rest = span_skip(margins, length);
    if (length > 2 && margins.start[1] == '[' && margins.start[length - 1] == 'r' &&
        span_take_prefix(&rest, "\0338"))
        unit.length = text.length - rest.length;
    return unit;
}

static Effect effect_of_sequence(Span unit) {
    char last = unit.start[unit.length - 1];
    if (is_exactly(unit, "\033(B")) /* the usual character set; any other is UNKNOWN */
        return REDUNDANT;
    if (is_exactly(unit, "\033M") || is_exactly(unit, "\033D")) /* up or down, which may scroll */
        return SHOWS_BLANKS;
    if (unit.length > 2 && unit.start[1] == '7') /* see next_unit */
        return IGNORES_IT;
    if (unit.length < 3 || unit.start[1] != '[')
        return UNKNOWN;
    /* Wrapping and inserting, which curses switches to reach the last cell. */
    if (is_among(last, "hl") && (is_exactly((Span){unit.start + 2, unit.length - 3}, "?7") ||
                                 is_exactly((Span){unit.start + 2, unit.length - 3}, "4")))
        return IGNORES_IT;
    /* A repeat, b, has to follow its character with nothing between. */
    return last == 'm'                    ? SETS_IT
           : is_among(last, "HdG`ABCDrb") ? IGNORES_IT
           : is_among(last, "JKX@PLMST")  ? SHOWS_BLANKS
                                          : UNKNOWN;
}

static Effect effect_of(Span unit) {
    unsigned char first = (unsigned char)unit.start[0];
    if (first == ' ' || first == '\n') /* scrolling fills with the paper, as a blank does */
        return SHOWS_BLANKS;
    if (first > ' ')
        return first < 0x80 || first >= 0xC0 ? SHOWS_GLYPHS : UNKNOWN;
    if (first == ESC)
        return effect_of_sequence(unit);
    return is_among((char)first, "\r\b\t\017") ? IGNORES_IT : UNKNOWN;
}

void sgr_filter_run(SgrFilter *filter, Span frame, Text *out) {
    while (frame.length > 0 && !filter->lost) {
        Span unit = next_unit(frame);
        frame = span_skip(frame, unit.length);
        Effect effect = effect_of(unit);
        if (effect == REDUNDANT || (effect == SETS_IT && read_rendition(unit, &filter->wanted)))
            continue;
        if (effect != IGNORES_IT)
            catch_up(filter, effect == SHOWS_BLANKS, out);
        text_add_span(out, unit);
        filter->lost = effect == UNKNOWN || effect == SETS_IT;
    }
    text_add_span(out, frame);
}

void sgr_filter_reset(SgrFilter *filter, Text *out) {
    *filter = (SgrFilter){0};
    text_add(out, "\033[m");
}
