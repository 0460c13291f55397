#include "term/squeeze.h"

#include "base/memory.h"

#include <string.h>

enum {
    BOLD = 1,
    UNDERLINE = 4,
    REVERSE = 7,
    INK = 30,
    PAPER = 40,
    BRIGHT = 60,
    INDEXED = 8,
    OWN = 9,
    FROM_PALETTE = 5
};

static const struct { int on, off; } STYLES[] = {{BOLD, 22}, {UNDERLINE, 24}, {REVERSE, 27}};

static bool take_number(Span *parameters, int64_t *number) {
    Span digits = *parameters;
    if (!span_split(*parameters, ';', &digits, parameters))
        parameters->length = 0;
    *number = 0;
    return digits.length == 0 || span_to_number(digits, 0, UINT8_MAX, number);
}

/* `code` is relative to INK or PAPER. */
static bool read_colour(int64_t code, Span *parameters, int *colour) {
    int64_t kind, index = code >= BRIGHT ? code - BRIGHT + 8 : code;
    if (code == INDEXED && !(take_number(parameters, &kind) && kind == FROM_PALETTE &&
                             take_number(parameters, &index)))
        return false;
    *colour = code == OWN ? 0 : (int)index + 1;
    return true;
}

static bool is_colour(int64_t code) {
    return (code >= 0 && code <= OWN) || (code >= BRIGHT && code < BRIGHT + 8);
}

static bool read_code(int64_t code, Span *parameters, Rendition *rendition) {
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
    if (is_colour(code - INK))
        return read_colour(code - INK, parameters, &rendition->ink);
    return is_colour(code - PAPER) && read_colour(code - PAPER, parameters, &rendition->paper);
}

/* False if the sequence has a code that is not understood. */
static bool read_rendition(Span parameters, Rendition *rendition) {
    bool understood = true;
    int64_t code;
    do
        understood &= take_number(&parameters, &code) && read_code(code, &parameters, rendition);
    while (parameters.length > 0);
    return understood;
}

/* Room for every style and both colours. */
typedef struct {
    char text[40];
    size_t length;
} Codes;

/* By hand: with printf, this was most of the time that squeezing took. */
static void add_code(Codes *codes, int code) {
    if (codes->length > 0)
        codes->text[codes->length++] = ';';
    for (int power = code >= 100 ? 100 : code >= 10 ? 10 : 1; power > 0; power /= 10)
        codes->text[codes->length++] = (char)('0' + code / power % 10);
}

static void add_colour(Codes *codes, int base, int colour) {
    int index = colour - 1;
    if (index < 16) {
        add_code(codes, base + (index < 0 ? OWN : index < 8 ? index : BRIGHT + index - 8));
        return;
    }
    add_code(codes, base + INDEXED);
    add_code(codes, FROM_PALETTE);
    add_code(codes, index);
}

static void catch_up(Squeezer *squeezer, bool blank, Text *out) {
    Rendition next = squeezer->wanted, *actual = &squeezer->actual;
    if (blank && !(next.styles & ~(1U << BOLD))) {
        next.ink = actual->ink;
        next.styles = actual->styles & 1U << BOLD;
    }
    if (next.ink == actual->ink && next.paper == actual->paper && next.styles == actual->styles)
        return;
    Codes codes = {.length = 0};
    for (int i = 0; i < COUNT_OF(STYLES); i++)
        if ((next.styles ^ actual->styles) >> STYLES[i].on & 1)
            add_code(&codes, next.styles >> STYLES[i].on & 1 ? STYLES[i].on : STYLES[i].off);
    if (next.ink != actual->ink)
        add_colour(&codes, INK, next.ink);
    if (next.paper != actual->paper)
        add_colour(&codes, PAPER, next.paper);
    bool normal = !next.ink && !next.paper && !next.styles;
    text_add(out, "\033[");
    text_add_span(out, (Span){codes.text, normal ? 0 : codes.length});
    text_add(out, "m");
    *actual = next;
}

/* The length of the character or the escape sequence that `text` starts with. */
static size_t unit_length(Span text) {
    size_t length = 1;
    if (text.start[0] != '\033' || text.length < 2)
        return length;
    bool control = text.start[1] == '[';
    for (length += control; length + 1 < text.length && text.start[length] < (control ? '@' : '0');)
        length++;
    return length < text.length ? length + 1 : length;
}

void squeeze(Squeezer *squeezer, Span frame, Text *out) {
    while (frame.length > 0) {
        Span unit = {frame.start, unit_length(frame)};
        frame = span_skip(frame, unit.length);
        char last = unit.start[unit.length - 1];
        bool control = unit.length > 2 && unit.start[1] == '[';
        if (unit.length == 3 && memcmp(unit.start, "\033(B", 3) == 0)
            continue; /* selects the usual character set, which we never leave */
        if (control && last == 'm') {
            Rendition next = squeezer->wanted;
            bool understood = read_rendition((Span){unit.start + 2, unit.length - 3}, &next);
            if (!understood) {
                catch_up(squeezer, false, out);
                text_add_span(out, unit);
                squeezer->actual = next;
            }
            squeezer->wanted = next;
            continue;
        }
        bool only_moves = last && strchr(control            ? "HdGABCD"
                                         : unit.length == 1 ? "\r\b\t"
                                                            : "",
                                         last);
        if (!only_moves) /* erasing and scrolling fill with the paper, as a blank does */
            catch_up(squeezer, last == ' ' || last == '\n' || (control && last != 'b'), out);
        text_add_span(out, unit);
    }
}

void squeeze_reset(Squeezer *squeezer, Text *out) {
    *squeezer = (Squeezer){0};
    text_add(out, "\033[m");
}
