#include "harness/input.h"

#include <stdio.h>
#include <string.h>

enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2, MOTION = 32, WHEEL_UP = 64 };

/* One report for each of `finals`: M is down and m is up. */
static Input report(int code, int x, int y, const char *finals) {
    Input input = {""};
    for (; *finals; finals++) {
        size_t used = strlen(input.bytes);
        snprintf(input.bytes + used, sizeof input.bytes - used, "\033[<%d;%d;%d%c", code, x + 1,
                 y + 1, *finals);
    }
    return input;
}

Input mouse_press(int x, int y) {
    return report(LEFT_BUTTON, x, y, "M");
}

Input mouse_drag(int x, int y) {
    return report(MOTION, x, y, "M");
}

Input mouse_release(int x, int y) {
    return report(LEFT_BUTTON, x, y, "m");
}

Input mouse_click(int x, int y) {
    return report(LEFT_BUTTON, x, y, "Mm");
}

Input mouse_right_click(int x, int y) {
    return report(RIGHT_BUTTON, x, y, "Mm");
}

Input mouse_wheel_up(int x, int y) {
    return report(WHEEL_UP, x, y, "M");
}
