#include "os/events.h"

#include "base/language.h"
#include "base/memory.h"
#include "os/warn.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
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

enum { INPUT = 1 << 0, ROOM = 1 << 1, WAKE = 1 << 2 };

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

static void handle(int number, void (*handler)(int), int flags) {
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

static void catch_signals(int flags) {
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        struct sigaction earlier;
        sigaction(CAUGHT[i].number, NULL, &earlier);
        /* Whoever ignores one on our behalf, as nohup does, wants us to carry on. */
        if (earlier.sa_handler != SIG_IGN || CAUGHT[i].meaning != SIGNAL_QUIT)
            handle(CAUGHT[i].number, note_signal, flags);
    }
}

/* The next file to be opened would take a closed stream's place. This one is empty to read,
 * and fails to be written. */
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

void events_start(void) {
    fill_closed_streams();
    errno = EMFILE;
    if (pipe(wake_pipe) != 0 || wake_pipe[0] >= FD_SETSIZE) {
        warn_of(_("cannot create a pipe: %s"), strerror(errno));
        exit(EXIT_FAILURE);
    }
    for (int end = 0; end < 2; end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
    catch_signals(SA_RESTART);
    handle(SIGXFSZ, SIG_IGN, 0); /* a limit on file size is then just a failed save */
}

void events_block_signals(sigset_t *earlier) {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].number != SIGPIPE) /* which only ever goes to the thread that wrote */
            sigaddset(&blocked, CAUGHT[i].number);
    pthread_sigmask(SIG_BLOCK, &blocked, earlier);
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

/* Gives those of the wanted things that are ready. On macOS, poll cannot watch /dev/tty. */
static unsigned watch(unsigned wanted, int timeout_ms) {
    unsigned short wakes = (unsigned short)wake_pipe[0]; /* musl's FD_SET warns of an int */
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    if (wanted & INPUT)
        FD_SET(STDIN_FILENO, &readable);
    if (wanted & ROOM)
        FD_SET(STDOUT_FILENO, &writable);
    if (wanted & WAKE)
        FD_SET(wakes, &readable);
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    int count =
        pselect(wakes + 1, &readable, &writable, NULL, timeout_ms < 0 ? NULL : &timeout, NULL);
    if (count <= 0)
        return 0;
    if (FD_ISSET(wakes, &readable))
        forget_wakes();
    return (FD_ISSET(STDIN_FILENO, &readable) ? INPUT : 0) |
           (FD_ISSET(STDOUT_FILENO, &writable) ? ROOM : 0);
}

static bool in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

bool events_await_foreground(void) {
    if (!in_background())
        return true;
    /* Touching the terminal stops a background job. A call that restarted after each signal would
     * stop it again before it could look at what came. */
    catch_signals(0);
    while (!events_peek(SIGNAL_QUIT) && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    catch_signals(SA_RESTART);
    return !events_peek(SIGNAL_QUIT);
}

bool events_wait(int timeout_ms, bool for_output) {
    unsigned wanted = INPUT | WAKE | (for_output ? ROOM : 0);
    if (!(watch(wanted, timeout_ms) & INPUT))
        return false;
    /* What is typed while we are in the background is the shell's, and may be gone afterwards. */
    return !in_background() || (events_await_foreground() && (watch(INPUT, 0) & INPUT));
}

bool events_can_write(void) {
    return watch(ROOM, 0) & ROOM;
}

void events_wait_for_room(void) {
    watch(ROOM, -1);
}

bool events_write(Span bytes) {
    while (bytes.length > 0) {
        if (!events_can_write()) {
            if (events_peek(SIGNAL_QUIT))
                return false;
            watch(ROOM | WAKE, -1);
            continue;
        }
        /* A pipe with any room at all takes this much without blocking. */
        ssize_t size =
            write(STDOUT_FILENO, bytes.start, bytes.length < PIPE_BUF ? bytes.length : PIPE_BUF);
        if (size < 0 && errno != EINTR && errno != EAGAIN) {
            if (errno != EPIPE) /* a reader that has seen enough, as head has, needs no message */
                warn_of(_("cannot write the output: %s"), strerror(errno));
            return false;
        }
        bytes = span_skip(bytes, size > 0 ? (size_t)size : 0);
    }
    return true;
}

void events_suspend(bool whole_job) {
    handle(SIGTSTP, SIG_DFL, 0);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, note_signal, SA_RESTART);
    events_take(SIGNAL_CONTINUE);
}
