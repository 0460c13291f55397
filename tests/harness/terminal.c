#include "harness/terminal.h"

#include "base/memory.h"
#include "harness/harness.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { HUNG_UP = -1 };

static _Noreturn void fail(Terminal *terminal, const char *problem, const char *subject) {
    fprintf(stderr, "The screen:\n%s", display_text(&terminal->display));
    if (terminal->ended)
        harness_fail("%s \"%s\"; the program ended with status %d", problem, subject,
                     terminal->status);
    harness_fail("%s \"%s\"", problem, subject);
}

static void set_size(const Terminal *terminal) {
    struct winsize size = {.ws_row = (unsigned short)terminal->display.height,
                           .ws_col = (unsigned short)terminal->display.width};
    harness_must(ioctl(terminal->master, TIOCSWINSZ, &size), "setting the size");
}

Terminal *terminal_open_program(int width, int height, const char *program, const char *words) {
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    display_open(&terminal->display, width, height);
    int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    terminal->master = harness_must(posix_openpt(flags | O_NONBLOCK), "posix_openpt");
    harness_must(grantpt(terminal->master) | unlockpt(terminal->master), "unlocking the pty");
    /* Our own copy shows whether input is still unread, and outlasts the program. */
    int slave = terminal->slave = harness_must(open(ptsname(terminal->master), flags), "the pty");
    tcgetattr(slave, &terminal->modes_at_start);
    set_size(terminal);
    terminal->pid = process_spawn(program, words, (int[]){slave, slave, slave});
    return terminal;
}

Terminal *terminal_open(const char *arguments) {
    return terminal_open_program(80, 24, process_solitaire(), arguments);
}

bool terminal_pump(Terminal *terminal, int milliseconds) {
    Display *display = &terminal->display;
    char bytes[1 << 16];
    size_t got = 0;
    poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, milliseconds);
    /* All is read before any is parsed, so that the time is the program's and not libvterm's. */
    for (ssize_t size; (size = read(terminal->master, bytes + got, sizeof bytes - got)) > 0;) {
        terminal->last_output_at = harness_now();
        got += (size_t)size;
    }
    if (got > 0)
        display_receive(display, (Span){bytes, got});
    if (display->answers.length > 0 &&
        write(terminal->master, display->answers.bytes, display->answers.length) > 0)
        text_clear(&display->answers);
    return got > 0;
}

static bool has_ended(Terminal *terminal) {
    terminal->ended = terminal->ended || process_ended(terminal->pid, &terminal->status);
    return terminal->ended;
}

void terminal_keep_waiting(Terminal *terminal, double since, const char *for_what) {
    bool ended = has_ended(terminal);
    if ((!terminal_pump(terminal, 1) && ended) || harness_overdue(since))
        fail(terminal, "gave up waiting for", for_what);
}

void terminal_send(Terminal *terminal, const char *bytes) {
    for (double since = harness_now(); *bytes;) {
        ssize_t sent = write(terminal->master, bytes, strlen(bytes));
        if (sent < 0 && errno == EAGAIN)
            terminal_keep_waiting(terminal, since, "room for input");
        else
            bytes += harness_must((int)sent, "typing");
    }
}

void terminal_resize(Terminal *terminal, int width, int height) {
    display_resize(&terminal->display, width, height);
    set_size(terminal);
}

bool terminal_shows(Terminal *terminal, const char *words) {
    return strstr(display_text(&terminal->display), words) != NULL;
}

Rect terminal_expect(Terminal *terminal, const char *words) {
    for (double since = harness_now(); !terminal_shows(terminal, words);)
        terminal_keep_waiting(terminal, since, words);
    return display_find(&terminal->display, words);
}

void terminal_expect_gone(Terminal *terminal, const char *words) {
    char goal[128];
    snprintf(goal, sizeof goal, "no more %s", words);
    for (double since = harness_now(); terminal_shows(terminal, words);)
        terminal_keep_waiting(terminal, since, goal);
}

/* The order matters: a program is busy from reading its input until its output is written. */
static bool is_settled(Terminal *terminal) {
    pid_t foreground = tcgetpgrp(terminal->master);
    return poll(&(struct pollfd){terminal->slave, POLLIN, 0}, 1, 0) == 0 &&
           process_is_idle(foreground > 0 ? foreground : terminal->pid) &&
           !terminal_pump(terminal, 0);
}

void terminal_settle(Terminal *terminal) {
    for (double since = harness_now(); !is_settled(terminal);)
        terminal_keep_waiting(terminal, since, "the program to come to rest");
}

void terminal_press(Terminal *terminal, const char *bytes) {
    terminal_send(terminal, bytes);
    terminal_settle(terminal);
}

void terminal_click_on(Terminal *terminal, const char *words) {
    Rect place = terminal_expect(terminal, words);
    terminal_press(terminal, mouse_click(place.x + place.width / 2, place.y).bytes);
}

void terminal_expect_exit(Terminal *terminal, int status) {
    for (double since = harness_now(); !has_ended(terminal); terminal_pump(terminal, 1))
        if (harness_overdue(since))
            fail(terminal, "gave up waiting for", "the exit");
    terminal_pump(terminal, 0);
    char wanted[16];
    snprintf(wanted, sizeof wanted, "%d", status);
    if (terminal->status != status)
        fail(terminal, "expected the status", wanted);
}

void terminal_expect_restored(Terminal *terminal) {
    static const struct {
        int mode;
        bool usual;
        const char *name;
    } MODES[] = {{25, true, "cursor"},
                 {1000, false, "mouse buttons"},
                 {1002, false, "mouse drags"},
                 {1006, false, "mouse encoding"},
                 {1049, false, "alternate screen"},
                 {2004, false, "bracketed paste"}};
    for (int i = 0; i < COUNT_OF(MODES); i++)
        if (display_mode(&terminal->display, MODES[i].mode) != MODES[i].usual)
            fail(terminal, "not restored:", MODES[i].name);
    struct termios now = {0}; /* musl fills in only part of c_cc */
    const struct termios *then = &terminal->modes_at_start;
    harness_must(tcgetattr(terminal->master, &now), "tcgetattr");
    if (now.c_iflag != then->c_iflag || now.c_oflag != then->c_oflag ||
        now.c_lflag != then->c_lflag || now.c_cflag != then->c_cflag ||
        memcmp(now.c_cc, then->c_cc, sizeof now.c_cc) != 0)
        fail(terminal, "not restored:", "line discipline");
}

void terminal_hang_up(Terminal *terminal) {
    close(terminal->master);
    terminal->master = HUNG_UP;
}

void terminal_close(Terminal *terminal) {
    if (!terminal->ended)
        fail(terminal, "still running at", "terminal_close");
    if (terminal->master != HUNG_UP)
        close(terminal->master);
    close(terminal->slave);
    display_close(&terminal->display);
    free(terminal);
}

void terminal_quit(Terminal *terminal) {
    terminal_send(terminal, "q");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_expect_restored(terminal);
    terminal_close(terminal);
}

void terminal_kill(Terminal *terminal) {
    if (!has_ended(terminal))
        kill(terminal->pid, SIGKILL);
    terminal_expect_exit(terminal, KILLED_BY + SIGKILL);
    terminal_close(terminal);
}
