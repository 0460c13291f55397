#include "os/lock.h"

#include "os/clock.h"
#include "os/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

int lock_take(const char *path, int patience_ms, Error *error) {
    int fd = file_open_or_create(path, O_RDWR);
    if (fd < 0) {
        error_from_errno(error);
        return NO_LOCK;
    }
    int64_t deadline = clock_now_ms() + patience_ms;
    /* Any other failure means a file system without locks, where we can only go on. */
    while (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_now_ms() >= deadline) {
            close(fd);
            error_set(error, "another copy holds the lock");
            return LOCK_BUSY;
        }
        poll(NULL, 0, 1);
    }
    return fd;
}

void lock_release(int lock) {
    if (lock >= 0)
        close(lock);
}
