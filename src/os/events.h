/* The one place where a front end waits. Signals and other threads only write to a pipe that ends
 * the wait; the loop then does the work. */
#pragma once

#include "base/span.h"

#include <signal.h>

typedef enum {
    SIGNAL_QUIT,     /* INT, TERM, HUP and the like */
    SIGNAL_SUSPEND,  /* TSTP */
    SIGNAL_CONTINUE, /* CONT */
    SIGNAL_RESIZE,   /* WINCH */
    SIGNAL_COUNT
} Signal;

/* Creates the pipe and catches the signals, except those to quit that are being ignored. A closed
 * standard input is empty from now on. */
void events_start(void);

/* Blocks those signals in this thread and any that it starts, and gives the mask to put back. */
void events_block_signals(sigset_t *earlier);

/* In a shell's background, stays stopped until `fg`. False if SIGNAL_QUIT comes first. */
bool events_await_foreground(void);

/* Ends the current or next wait. Safe in any thread and in a signal handler. */
void events_wake(void);

/* Whether the signal came since it was last taken. Peeking is safe in any thread. */
bool events_take(Signal signal);
bool events_peek(Signal signal);

/* Waits for input, a wake, the timeout (-1 for none) or, if `for_output`, room to write. True if
 * standard input can be read, which includes its end. */
bool events_wait(int timeout_ms, bool for_output);

/* Whether standard output would take more without blocking, and a wait for that or a signal. */
bool events_can_write(void);
void events_wait_for_room(void);

/* Writes to standard output. False if that fails, which it reports unless the reader has gone, or
 * is still stalled when SIGNAL_QUIT comes. */
bool events_write(Span bytes);

/* Stops this process, with the rest of its job if `whole_job`, and returns once it is continued. */
void events_suspend(bool whole_job);
