/* Preloaded into the program, this makes fsync misbehave as the environment asks:
 *
 *   FSYNC_MS=N           each takes N milliseconds
 *   FSYNC_FAILS_IF=FILE  the disk is full while FILE exists
 *   FSYNC_WAITS_IF=FILE  the disk does not answer while FILE exists
 *   FSYNC_KILLS_AT=N     the Nth ends the program with SIGKILL */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int number(const char *variable) {
    const char *value = getenv(variable);
    return value ? (int)strtol(value, NULL, 10) : 0;
}

static bool exists(const char *variable) {
    const char *path = getenv(variable);
    return path && access(path, F_OK) == 0;
}

int fsync(int fd) {
    static int calls;
    if (++calls == number("FSYNC_KILLS_AT"))
        raise(SIGKILL);
    poll(NULL, 0, number("FSYNC_MS"));
    while (exists("FSYNC_WAITS_IF"))
        poll(NULL, 0, 20);
    if (exists("FSYNC_FAILS_IF")) {
        errno = ENOSPC;
        return -1;
    }
    return (int)syscall(SYS_fsync, fd);
}
