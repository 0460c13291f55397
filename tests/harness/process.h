/* Starting programs in the current home, and watching them. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

/* An exit status is the program's own, or this plus the signal that ended it. */
enum { KILLED_BY = 128 };

/* The environment's SOLITAIRE, or else the one in the build folder; an absolute path. */
const char *process_solitaire(void);

/* Where a program is installed, or NULL. Valid until the next call. */
const char *process_find(const char *name);

/* `words` are split at spaces, with no quoting. Those in front that start with a capital are
 * NAME=value, or NAME alone to unset it; none of our environment is passed on, but $SOLITAIRE is
 * set. The streams become its standard input, output and error, and the first its controlling
 * terminal if it is one. It is killed when this process ends. */
pid_t process_spawn(const char *program, const char *words, const int streams[3]);

/* Starts a server with no input, and with its output in a file of the home. */
pid_t process_spawn_logged(const char *program, const char *words, const char *log_name);

/* Whether it has ended, which also reaps it. */
bool process_ended(pid_t pid, int *status);

/* Waits for the end, and gives the status. */
int process_wait(pid_t pid);

/* Waits for the end of a process that is not our own child. */
void process_outlive(pid_t pid);

/* Whether every thread is waiting for something from outside. */
bool process_is_idle(pid_t pid);

/* How often its threads have gone to sleep. */
long process_sleeps(pid_t pid);

long process_peak_kilobytes(pid_t pid);
