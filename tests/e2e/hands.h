/* Doing the same thing by keys or by mouse. */
#pragma once

#include "e2e/e2e.h"

#include <stdio.h>

enum { BY_KEYS, BY_MOUSE, HAND_COUNT };

static inline void use(Terminal *terminal, int hand, const char *keys, const char *label) {
    if (hand == BY_MOUSE)
        terminal_click_on(terminal, label);
    else
        terminal_press(terminal, keys);
}

static inline void choose(Terminal *terminal, int hand, const char *label) {
    char selected[64];
    snprintf(selected, sizeof selected, "> %s", label);
    for (int steps = 0; hand == BY_KEYS && !terminal_shows(terminal, selected); steps++) {
        ck_assert_msg(steps < 50, "Down never reaches %s", label);
        terminal_press(terminal, DOWN);
    }
    use(terminal, hand, ENTER, label);
}
