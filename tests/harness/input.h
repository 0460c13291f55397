/* The bytes that an xterm sends. */
#pragma once

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define PAGE_DOWN "\033[6~"
#define TAB "\t"
#define SHIFT_TAB "\033[Z"
#define BACKSPACE "\177"
#define ENTER "\r"
#define ESC "\033"
#define CTRL_C "\003"
#define CTRL_L "\014"
#define CTRL_Z "\032"

typedef struct {
    char bytes[64];
} Input;

/* Cells count from 0. A click is a press and a release. */
Input mouse_press(int x, int y);
Input mouse_drag(int x, int y);
Input mouse_release(int x, int y);
Input mouse_click(int x, int y);
Input mouse_right_click(int x, int y);
Input mouse_wheel_up(int x, int y);
