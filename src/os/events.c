#include "os/events.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    int number;
    Signal meaning;
} CAUGHT[] = {
    {SIGINT, SIGNAL_QUIT},     {SIGTERM, SIGNAL_QUIT},     {SIGHUP, SIGNAL_QUIT},
    {SIGQUIT, SIGNAL_QUIT},    {SIGUSR1, SIGNAL_QUIT},     {SIGUSR2, SIGNAL_QUIT},
    {SIGXCPU, SIGNAL_QUIT},    {SIGALRM, SIGNAL_QUIT},     {SIGPIPE, SIGNAL_QUIT},
    {SIGTSTP, SIGNAL_SUSPEND}, {SIGCONT, SIGNAL_CONTINUE}, {SIGWINCH, SIGNAL_RESIZE},
};

static int wake_pipe[2] = {-1, -1};
static atomic_bool pending[SIGNAL_COUNT];

void events_wake(void) {
    int saved = errno;
    /* A full pipe already wakes the loop. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void note_signal(int number) {
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].number == number)
            pending[CAUGHT[i].meaning] = true;
    events_wake();
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

void events_start(void) {
    if (pipe(wake_pipe) != 0) {
        perror("solitaire: cannot create a pipe");
        exit(EXIT_FAILURE);
    }
    for (int end = 0; end < 2; end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        handle(CAUGHT[i].number, note_signal);
    handle(SIGXFSZ, SIG_IGN); /* a limit on file size is then just a failed save */
}

bool events_take(Signal signal) {
    return atomic_exchange(&pending[signal], false);
}

bool events_peek(Signal signal) {
    return pending[signal];
}

static void forget_wakes(void) {
    char wakes[64];
    while (read(wake_pipe[0], wakes, sizeof wakes) > 0)
        continue;
}

bool events_wait(int timeout_ms, bool for_output) {
    struct pollfd watched[] = {
        {STDIN_FILENO, POLLIN, 0},
        {wake_pipe[0], POLLIN, 0},
        {for_output ? STDOUT_FILENO : -1, POLLOUT, 0},
    };
    if (poll(watched, COUNT_OF(watched), timeout_ms) <= 0)
        return false;
    if (watched[1].revents)
        forget_wakes();
    return watched[0].revents != 0;
}

bool events_can_write(void) {
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 0) > 0;
}

bool events_write(Span bytes) {
    while (bytes.length > 0) {
        if (!events_can_write()) {
            if (events_peek(SIGNAL_QUIT))
                return false;
            poll((struct pollfd[]){{STDOUT_FILENO, POLLOUT, 0}, {wake_pipe[0], POLLIN, 0}}, 2, -1);
            forget_wakes();
            continue;
        }
        /* A pipe with any room at all takes this much without blocking. */
        ssize_t size =
            write(STDOUT_FILENO, bytes.start, bytes.length < PIPE_BUF ? bytes.length : PIPE_BUF);
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        bytes = span_skip(bytes, size > 0 ? (size_t)size : 0);
    }
    return true;
}

void events_suspend(bool whole_job) {
    handle(SIGTSTP, SIG_DFL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, note_signal);
    events_take(SIGNAL_CONTINUE);
}
