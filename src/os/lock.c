#include "os/lock.h"

#include "base/language.h"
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
    while (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        /* Linux's SMB client reports a held lock as EACCES. */
        if (errno != EWOULDBLOCK && errno != EACCES && errno != EINTR) {
            close(fd);
            return LOCK_UNSUPPORTED;
        }
        if (clock_now_ms() >= deadline) {
            close(fd);
            error_set(error, _("another copy holds the lock"));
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
