#include "term/rescue.h"

#include "base/memory.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { DEADLINE_SECONDS = 3 };

static const int FATAL[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGSYS, SIGTRAP};

static struct sigaction earlier[COUNT_OF(FATAL)];
static struct termios modes;
static volatile sig_atomic_t deadline_status;
static char sequence_to_write[256];
static char spare_stack[64 * 1024]; /* the crash may be an overflow of the usual one */

static void on_fatal(int number) {
    if (sequence_to_write[0]) {
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        if (write(STDOUT_FILENO, sequence_to_write, strlen(sequence_to_write)) >= 0)
            sequence_to_write[0] = '\0';
    }
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &earlier[i], NULL);
    raise(number);
}

void rescue_install(void) {
    tcgetattr(STDIN_FILENO, &modes);
    stack_t stack;
    /* A sanitizer brings its own. */
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = on_fatal, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &action, &earlier[i]);
}

void rescue_set_sequence(const char *sequence) {
    snprintf(sequence_to_write, sizeof sequence_to_write, "%s", sequence);
}

static void on_deadline(int number) {
    (void)number;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    _exit((int)deadline_status);
}

void rescue_set_deadline(int after_ms, int status) {
    deadline_status = status;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_deadline}, NULL);
    alarm((unsigned)(after_ms / 1000 + DEADLINE_SECONDS));
}
