/* One thing that the player did. */
#pragma once

#include <stdbool.h>
#include <wctype.h>

/* A key is its Unicode character, with letters in lower case, or one of these. */
enum {
    PRESS_CTRL_C = 3,
    PRESS_TAB = 9,
    PRESS_CTRL_L = 12,
    PRESS_ENTER = 13,
    PRESS_CTRL_Z = 26,
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000, /* past the last character */
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_SHIFT_TAB,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_LIMIT
};

/* Not towlower alone, which in Turkish takes I out of ASCII. */
static inline int key_of_character(int code) {
    if (code < 0x80)
        return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    return code < PRESS_UP ? (int)towlower((wint_t)code) : code;
}

typedef enum {
    EVENT_KEY,
    EVENT_PRESS, /* of the left button */
    EVENT_RIGHT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_PASTED, /* a character of pasted text, in `key`; it must never act as a key */
    EVENT_STATUS, /* the terminal's own answer to "are you there?" */
} EventKind;

typedef struct {
    EventKind kind;
    int key;
    int x, y; /* cells from the top left, from 0 */
} Event;

/* A key or a press, rather than the tail of one. */
static inline bool event_is_deliberate(const Event *event) {
    return event->kind == EVENT_KEY || event->kind == EVENT_PRESS ||
           event->kind == EVENT_RIGHT_PRESS;
}

/* -1 for a turn of the wheel up, 1 for one down, and 0 for any other event. */
static inline int event_wheel_step(const Event *event) {
    return (event->kind == EVENT_WHEEL_DOWN) - (event->kind == EVENT_WHEEL_UP);
}
