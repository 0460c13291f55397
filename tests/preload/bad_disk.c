/* Preloaded into the program, this makes the disk and the clock misbehave as the environment asks:
 *
 *   FSYNC_MS=N           each takes N milliseconds
 *   FSYNC_FAILS_IF=FILE  the disk is full while FILE exists
 *   FSYNC_WAITS_IF=FILE  the disk does not answer while FILE exists
 *   FSYNC_KILLS_AT=N     the Nth ends the program with SIGKILL
 *   FLOCK_BUSY_AS=N      a lock that is held is reported with errno N
 *   FLOCK_FAILS_AS=N     there are no locks, only errno N
 *   TIME_IS=N            the date stands at N seconds since 1970 */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <time.h>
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

int flock(int fd, int operation) {
    if (number("FLOCK_FAILS_AS")) {
        errno = number("FLOCK_FAILS_AS");
        return -1;
    }
    int result = (int)syscall(SYS_flock, fd, operation);
    if (result != 0 && number("FLOCK_BUSY_AS"))
        errno = number("FLOCK_BUSY_AS");
    return result;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's is reserved */
time_t time(time_t *out) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    time_t moment = number("TIME_IS") ? number("TIME_IS") : now.tv_sec;
    return out ? (*out = moment) : moment;
}
