#include "ui/input/decoder.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

/* A string that is still trickling in after a second was Esc and a capital P, and a paste that
 * falls silent has lost its end. Neither may swallow the keyboard. */
enum { ABANDON_STRING_MS = 1000, ABANDON_PASTE_MS = 10000 };

enum { ESC = 27, BEL = 7, X10_OFFSET = 32, MAX_COORDINATE = 9999 };

enum {
    BUTTON_RIGHT = 2,
    BUTTON_NONE = 3,
    MODIFIER_BITS = 28,
    MOTION_BIT = 32,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65
};

/* Of keys that are sent as numbers. */
enum { SHIFT_BIT = 1, CONTROL_BIT = 4, LOCK_BITS = 64 | 128, RELEASED = 256 };
enum { OTHER_KEY = 27, LAST_CODE = 0x10FFFF };
enum { KITTY_RELEASE = 3, KITTY_FIRST_KEY = 57344, KITTY_KEYPAD = 57399, KITTY_LAST_KEY = 63743 };

/* The keys that kitty numbers from KITTY_KEYPAD on. */
static const int KEYPAD[] = {
    '0', '1', '2',        '3',         '4',      '5',        '6',           '7',
    '8', '9', '.',        '/',         '*',      '-',        '+',           PRESS_ENTER,
    '=', ',', PRESS_LEFT, PRESS_RIGHT, PRESS_UP, PRESS_DOWN, PRESS_PAGE_UP, PRESS_PAGE_DOWN};

static const char PASTE_END[] = "\033[201~";

static bool key_event(int key, Event *event) {
    *event = (Event){.kind = EVENT_KEY, .key = key};
    return true;
}

static bool character_event(int code, Event *event) {
    return key_event(code == '\n'   ? PRESS_ENTER
                     : code == '\b' ? PRESS_BACKSPACE
                                    : key_of_character(code),
                     event);
}

static bool enter(Decoder *decoder, DecoderState state) {
    decoder->state = state;
    decoder->length = 0;
    return false;
}

static void keep(Decoder *decoder, unsigned char byte) {
    if (decoder->length < (int)sizeof decoder->bytes)
        decoder->bytes[decoder->length] = byte;
    if (decoder->length <= (int)sizeof decoder->bytes)
        decoder->length++;
}

static bool ground(Decoder *decoder, unsigned char byte, Event *event) {
    enter(decoder, byte == ESC ? DECODE_ESCAPE : byte >= 0xC0 ? DECODE_CHARACTER : DECODE_GROUND);
    if (decoder->state == DECODE_CHARACTER)
        keep(decoder, byte);
    if (byte == ESC || byte == 0 || byte >= 0x80 || (byte == '\n' && decoder->previous == '\r'))
        return false;
    return character_event(byte, event);
}

/* Whether a terminal may send this after ESC, as part of one key or answer. */
static bool continues_escape(unsigned char byte) {
    return byte && strchr("[O]P_(\t", byte);
}

static bool after_late_escape(Decoder *decoder, unsigned char byte, Event *event) {
    if (byte == '[' || byte == 'O')
        return enter(decoder, byte == '[' ? DECODE_CSI : DECODE_SS3);
    return ground(decoder, byte, event);
}

static bool after_escape(Decoder *decoder, unsigned char byte, Event *event) {
    switch (byte) {
    case ']':
    case 'P':
    case '_':
        return enter(decoder, DECODE_STRING);
    case '(': /* as in ESC ( B: one more byte to drop */
        return enter(decoder, DECODE_CONSOLE_KEY);
    case PRESS_TAB: /* the Linux console's spelling */
        enter(decoder, DECODE_GROUND);
        return key_event(PRESS_SHIFT_TAB, event);
    default:
        return after_late_escape(decoder, byte, event);
    }
}

static bool mouse_event(int code, int column, int row, bool released, Event *event) {
    *event = (Event){.x = column - 1, .y = row - 1};
    code &= ~MODIFIER_BITS;
    if (column < 1 || row < 1 || column > MAX_COORDINATE || row > MAX_COORDINATE)
        return false;
    if (code == WHEEL_UP || code == WHEEL_DOWN) {
        event->kind = code == WHEEL_UP ? EVENT_WHEEL_UP : EVENT_WHEEL_DOWN;
        return !released;
    }
    if (code == BUTTON_NONE || (released && code == 0)) {
        event->kind = EVENT_RELEASE;
        return true;
    }
    event->kind = code == MOTION_BIT     ? EVENT_DRAG
                  : code == BUTTON_RIGHT ? EVENT_RIGHT_PRESS
                                         : EVENT_PRESS;
    return !released && (code == 0 || code == MOTION_BIT || code == BUTTON_RIGHT);
}

/* The item at `index` in a list such as "99:67;5", with `separator` between. */
static Span field_of(Span list, char separator, int index) {
    Span field = list;
    for (int i = 0; i <= index; i++)
        if (!span_split(list, separator, &field, &list))
            return i == index ? list : (Span){list.start, 0};
    return field;
}

static int number_in(Span parameters, int field, int part, int otherwise) {
    int64_t number = otherwise;
    span_to_number(field_of(field_of(parameters, ';', field), ':', part), 0, LAST_CODE, &number);
    return (int)number;
}

static bool sgr_mouse(Span parameters, bool released, Event *event) {
    int code = number_in(parameters, 0, 0, -1);
    return code >= 0 && mouse_event(code, number_in(parameters, 1, 0, 0),
                                    number_in(parameters, 2, 0, 0), released, event);
}

/* One from the first row is more likely F3 with a modifier. */
static bool cursor_report(Span parameters, Event *event) {
    *event = (Event){EVENT_STATUS, .x = number_in(parameters, 1, 0, 0) - 1,
                     .y = number_in(parameters, 0, 0, 0) - 1};
    return event->x >= 0 && event->y >= 1;
}

static bool arrow(unsigned char final, Event *event) {
    return final >= 'A' && final <= 'D' && key_event(PRESS_UP + final - 'A', event);
}

/* The modifiers in the second field, without the locks. Kitty adds whether the key is going up. */
static int modifiers_in(Span parameters) {
    if (number_in(parameters, 1, 1, 1) == KITTY_RELEASE)
        return RELEASED;
    return (number_in(parameters, 1, 0, 1) - 1) & ~LOCK_BITS;
}

static bool modified_key(int code, int modifiers, Event *event) {
    if (code >= KITTY_KEYPAD && code < KITTY_KEYPAD + COUNT_OF(KEYPAD))
        code = KEYPAD[code - KITTY_KEYPAD];
    if (code == 0 || (code >= KITTY_FIRST_KEY && code <= KITTY_LAST_KEY))
        return false;
    if ((modifiers & ~SHIFT_BIT) == CONTROL_BIT && code < 0x80 && isalpha(code))
        return character_event(code & 0x1F, event);
    if (modifiers == SHIFT_BIT && code == PRESS_TAB)
        return key_event(PRESS_SHIFT_TAB, event);
    return (modifiers & ~SHIFT_BIT) == 0 && character_event(code, event);
}

/* CSI code:shifted:latin ; modifiers u, where all but the code is optional. */
static bool kitty_key(Span parameters, Event *event) {
    int modifiers = modifiers_in(parameters), code = number_in(parameters, 0, 0, 0);
    int part = modifiers & CONTROL_BIT ? 2 : modifiers & SHIFT_BIT ? 1 : 0;
    return modified_key(number_in(parameters, 0, part, code), modifiers, event);
}

/* Another program may have left xterm's modifyOtherKeys or kitty's keyboard protocol on. Then
 * Ctrl-C, Esc and others come as sequences, and the arrows may come with parameters. */
static bool key_with_parameters(Span parameters, unsigned char final, Event *event) {
    int first = number_in(parameters, 0, 0, 0), modifiers = modifiers_in(parameters);
    if (final == 'u')
        return kitty_key(parameters, event);
    if (final == '~' && first == OTHER_KEY)
        return modified_key(number_in(parameters, 2, 0, 0), modifiers, event);
    if (final == '~' && modifiers == 0 && (first == 5 || first == 6))
        return key_event(first == 5 ? PRESS_PAGE_UP : PRESS_PAGE_DOWN, event);
    return first == 1 && modifiers == 0 && arrow(final, event);
}

static bool finish_csi(Decoder *decoder, unsigned char final, Event *event) {
    bool whole = decoder->length <= (int)sizeof decoder->bytes;
    Span parameters = {(const char *)decoder->bytes, (size_t)decoder->length};
    enter(decoder, DECODE_GROUND);
    if (!whole)
        return false;
    if (parameters.length == 0) {
        if (final == 'M' || final == '[')
            return enter(decoder, final == 'M' ? DECODE_X10_MOUSE : DECODE_CONSOLE_KEY);
        return final == 'Z' ? key_event(PRESS_SHIFT_TAB, event) : arrow(final, event);
    }
    if ((final == 'M' || final == 'm') && span_take_prefix(&parameters, "<"))
        return sgr_mouse(parameters, final == 'm', event);
    if (final == '~' && span_is(parameters, "200"))
        return enter(decoder, DECODE_PASTE);
    if (final == 'R')
        return cursor_report(parameters, event);
    if (final != 'n')
        return key_with_parameters(parameters, final, event);
    *event = (Event){.kind = EVENT_STATUS};
    return span_is(parameters, "0");
}

/* A byte that cannot continue the character is a key of its own, as after a Latin-1 letter. */
static bool within_character(Decoder *decoder, unsigned char byte, Event *event) {
    if ((byte & 0xC0) != 0x80)
        return ground(decoder, byte, event);
    keep(decoder, byte);
    unsigned char lead = decoder->bytes[0];
    if (decoder->length < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2))
        return false;
    uint32_t code = utf8_next(&(Span){(const char *)decoder->bytes, (size_t)decoder->length});
    enter(decoder, DECODE_GROUND);
    return code != UTF8_INVALID && character_event((int)code, event);
}

static bool within_sequence(Decoder *decoder, unsigned char byte, Event *event) {
    if (byte < ' ')
        return ground(decoder, byte, event);
    /* rxvt ends its shifted keys with '$', which elsewhere is never the last byte. */
    bool rxvt_final =
        byte == '$' && decoder->length > 0 && decoder->length <= 2 && decoder->bytes[0] <= '9';
    if (byte < '@' && !rxvt_final) {
        keep(decoder, byte);
        return false;
    }
    if (decoder->state == DECODE_CSI)
        return finish_csi(decoder, byte, event);
    bool plain = decoder->length == 0;
    enter(decoder, DECODE_GROUND);
    return plain && (byte == 'M' ? key_event(PRESS_ENTER, event) : arrow(byte, event));
}

/* GNU screen can rewrite the CSI < of an SGR report as CSI M, and leave the numbers after it. A
 * true X10 report starts like a number only for a Ctrl-click in a few columns. */
static bool starts_like_a_number(const unsigned char *bytes) {
    return isdigit(bytes[0]) && (isdigit(bytes[1]) || bytes[1] == ';');
}

static bool within_x10_mouse(Decoder *decoder, unsigned char byte, Event *event) {
    keep(decoder, byte);
    if (decoder->length == 2 && starts_like_a_number(decoder->bytes)) {
        memmove(decoder->bytes + 1, decoder->bytes, (size_t)decoder->length++);
        decoder->bytes[0] = '<';
        decoder->state = DECODE_CSI;
        return false;
    }
    if (decoder->length < 3)
        return false;
    enter(decoder, DECODE_GROUND);
    const unsigned char *bytes = decoder->bytes;
    return mouse_event(bytes[0] - X10_OFFSET, bytes[1] - X10_OFFSET, bytes[2] - X10_OFFSET, false,
                       event);
}

/* `length` counts the bytes of PASTE_END that have come. */
static bool within_paste(Decoder *decoder, unsigned char byte, Event *event) {
    bool is_text = decoder->length == 0 && byte > ' ' && byte <= '~';
    decoder->length =
        byte == (unsigned char)PASTE_END[decoder->length] ? decoder->length + 1 : byte == ESC;
    if (!PASTE_END[decoder->length])
        return enter(decoder, DECODE_GROUND);
    *event = (Event){.kind = EVENT_PASTED, .key = key_of_character(byte)};
    return is_text;
}

static bool step(Decoder *decoder, unsigned char byte, Event *event) {
    switch (decoder->state) {
    case DECODE_CHARACTER:
        return within_character(decoder, byte, event);
    case DECODE_ESCAPE:
        return after_escape(decoder, byte, event);
    case DECODE_LATE_ESCAPE:
        return after_late_escape(decoder, byte, event);
    case DECODE_CSI:
    case DECODE_SS3:
        return within_sequence(decoder, byte, event);
    case DECODE_X10_MOUSE:
        return within_x10_mouse(decoder, byte, event);
    case DECODE_CONSOLE_KEY:
        return byte < ' ' ? ground(decoder, byte, event) : enter(decoder, DECODE_GROUND);
    case DECODE_STRING:
        if (byte == PRESS_CTRL_C)
            return ground(decoder, byte, event);
        return (byte == ESC || byte == BEL) &&
               enter(decoder, byte == ESC ? DECODE_STRING_END : DECODE_GROUND);
    case DECODE_STRING_END:
        /* ESC ends a string either way, but without the backslash it also begins something. */
        return byte == '\\' ? enter(decoder, DECODE_GROUND)
                            : after_late_escape(decoder, byte, event);
    case DECODE_PASTE:
        return within_paste(decoder, byte, event);
    default:
        return ground(decoder, byte, event);
    }
}

static void abandon_if_stale(Decoder *decoder, int64_t now) {
    int64_t silence = now - decoder->last_byte_at;
    bool trickling =
        now - decoder->sequence_began_at > ABANDON_STRING_MS && silence > LONE_ESCAPE_MS;
    if ((decoder->state == DECODE_STRING && trickling) ||
        (decoder->state == DECODE_PASTE && silence > ABANDON_PASTE_MS))
        enter(decoder, DECODE_GROUND);
}

/* tmux and screen hold Esc back, then send it with the next key as if Alt were down. The game has
 * no use for Alt, so those are two keys. If `byte` shows that Esc was pressed, this takes the Esc
 * out, and leaves the decoder ready for that byte. */
static bool take_held_escape(Decoder *decoder, unsigned char byte) {
    if (decoder->state == DECODE_ESCAPE && !continues_escape(byte)) {
        enter(decoder, DECODE_GROUND);
        return true;
    }
    /* With Alt, an arrow is CSI 1;3 A for CSI A, and Page Up is CSI 5;3 ~ for CSI 5 ~. */
    if (decoder->state != DECODE_CSI || decoder->length != 3 || byte < '@' ||
        memcmp(decoder->bytes + 1, ";3", 2) != 0 || byte == 'R')
        return false;
    decoder->length = decoder->bytes[0] == '1' ? 0 : 1;
    return true;
}

bool decoder_next(Decoder *decoder, Span *input, int64_t now, Event *event) {
    for (bool complete = false; !complete; *input = span_skip(*input, 1)) {
        if (input->length == 0)
            return false;
        unsigned char byte = (unsigned char)input->start[0];
        abandon_if_stale(decoder, now);
        if (take_held_escape(decoder, byte))
            return key_event(PRESS_ESCAPE, event);
        complete = step(decoder, byte, event);
        if (decoder->state == DECODE_ESCAPE)
            decoder->sequence_began_at = now;
        decoder->previous = byte;
        decoder->last_byte_at = now;
    }
    return true;
}

int decoder_timeout(const Decoder *decoder, int64_t now) {
    if (decoder->state != DECODE_ESCAPE)
        return -1;
    int64_t left = decoder->last_byte_at + LONE_ESCAPE_MS - now;
    return left > 0 ? (int)left : 0;
}

bool decoder_expire(Decoder *decoder, int64_t now, Event *event) {
    if (decoder_timeout(decoder, now) != 0)
        return false;
    enter(decoder, DECODE_LATE_ESCAPE);
    return key_event(PRESS_ESCAPE, event);
}
