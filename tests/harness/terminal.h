/* A program on a pseudo-terminal. Every wait has a deadline, and prints the screen if it fails. */
#pragma once

#include "harness/display.h"
#include "harness/input.h"
#include "harness/process.h"

#include <termios.h>

typedef struct {
    Display display;
    pid_t pid;
    int master, slave;
    bool ended;
    int status;
    struct termios modes_at_start;
    double last_output_at;
} Terminal;

/* Arguments are written as for process_spawn. */
Terminal *terminal_open_program(int width, int height, const char *program, const char *words);

/* Starts solitaire at 80x24. */
Terminal *terminal_open(const char *arguments);

void terminal_send(Terminal *terminal, const char *bytes);
void terminal_resize(Terminal *terminal, int width, int height);

/* Takes in output, waiting up to `milliseconds` for it to start. True if there was any. */
bool terminal_pump(Terminal *terminal, int milliseconds);

/* One turn of a loop that waits for something on the screen. */
void terminal_keep_waiting(Terminal *terminal, double since, const char *for_what);

bool terminal_shows(Terminal *terminal, const char *words);

/* Waits until the words are on the screen, and tells where; or until they are not. */
Rect terminal_expect(Terminal *terminal, const char *words);
void terminal_expect_gone(Terminal *terminal, const char *words);

/* Waits until the program has read all input and has nothing left to do or to show. This is how to
 * see that something did not happen. It cannot see through ssh or tmux. */
void terminal_settle(Terminal *terminal);

/* Sends and settles. */
void terminal_press(Terminal *terminal, const char *bytes);

/* Waits for the words, clicks on them and settles. */
void terminal_click_on(Terminal *terminal, const char *words);

/* Waits for the program to end with that status. What it left on the screen can still be read. */
void terminal_expect_exit(Terminal *terminal, int status);

/* Fails unless the line discipline, mouse, paste mode, cursor and screen are as at the start. */
void terminal_expect_restored(Terminal *terminal);

/* As when a connection drops: the program gets SIGHUP, and its input ends. */
void terminal_hang_up(Terminal *terminal);

/* Frees a terminal whose program has ended. */
void terminal_close(Terminal *terminal);

/* Presses Q, expects success and a restored terminal, and closes. */
void terminal_quit(Terminal *terminal);

/* Kills the program and closes. */
void terminal_kill(Terminal *terminal);
