#include "os/writing.h"

#include "os/entropy.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

Path file_beside(const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    return slash ? path_of("%.*s/%s", (int)(slash - path), path, name) : path_of("./%s", name);
}

/* Root, playing in a user's home, must not lock the user out of what it has just made. It goes to
 * the owner of the file that it is to replace, or else of the folder. */
static void hand_over(int fd, const char *path) {
    struct stat model;
    if (geteuid() == 0 && ((stat(path, &model) == 0 && model.st_uid != 0) ||
                           stat(file_beside(path, "").text, &model) == 0))
        (void)!fchown(fd, model.st_uid, model.st_gid);
}

int file_open_or_create(const char *path, int flags) {
    int fd = open(path, flags | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd >= 0)
        hand_over(fd, path);
    return fd < 0 && errno == EEXIST ? open(path, flags | O_CLOEXEC) : fd;
}

Path file_follow_links(const char *path) {
    Path target = path_of("%s", path);
    for (int links = 0; links < MAX_LINKS; links++) {
        Path link = {""};
        if (readlink(target.text, link.text, PATH_MAX) <= 0)
            break;
        target = link.text[0] == '/' ? link : file_beside(target.text, link.text);
    }
    return target;
}

static bool write_durably(int fd, Span contents, Error *error) {
    while (contents.length > 0) {
        ssize_t size = write(fd, contents.start, contents.length);
        if (size > 0)
            contents = span_skip(contents, (size_t)size);
        else if (errno != EINTR)
            return error_from_errno(error);
    }
    return fsync(fd) == 0 || error_from_errno(error);
}

/* Makes a new name survive a power cut. Where that fails, the file is whole all the same. */
static void sync_folder_of(const char *path) {
    int fd = open(file_beside(path, "").text, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static bool write_successor(const char *path, const char *temporary, Span contents, Error *error) {
    unlink(temporary); /* left by a crash */
    int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return error_from_errno(error);
    hand_over(fd, path);
    bool written = write_durably(fd, contents, error);
    return (close(fd) == 0 || (written && error_from_errno(error))) && written;
}

static bool replace_by_way_of(const char *suffix, const char *path, Span contents, Error *error) {
    Path target = file_follow_links(path); /* keeps a link a link */
    Path temporary = path_of("%s%s", target.text, suffix);
    bool replaced = write_successor(target.text, temporary.text, contents, error) &&
                    (rename(temporary.text, target.text) == 0 || error_from_errno(error));
    if (replaced)
        sync_folder_of(target.text);
    else
        unlink(temporary.text);
    return replaced;
}

bool file_replace(const char *path, Span contents, Error *error) {
    return replace_by_way_of(".new", path, contents, error);
}

bool file_replace_unlocked(const char *path, Span contents, Error *error) {
    Phrase suffix = phrase_of(".new-%d", random_below(entropy_source(), INT_MAX));
    return replace_by_way_of(suffix.text, path, contents, error);
}

bool file_append(const char *path, Span contents, Error *error) {
    Path target = file_follow_links(path);
    int fd = file_open_or_create(target.text, O_WRONLY | O_APPEND);
    off_t size = fd < 0 ? -1 : lseek(fd, 0, SEEK_END);
    bool written = size < 0 ? error_from_errno(error) : write_durably(fd, contents, error);
    if (!written && size >= 0)
        (void)!ftruncate(fd, size);
    if (fd >= 0)
        close(fd);
    if (written && size == 0)
        sync_folder_of(target.text);
    return written;
}

static bool make_folder(const char *path, Error *error) {
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST || error_from_errno(error);
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0) {
        hand_over(fd, path);
        close(fd);
    }
    return true;
}

bool file_make_parents(const char *path, Error *error) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        Path folder = path_of("%.*s", (int)(slash - path), path);
        if (!file_exists(folder.text) && !make_folder(folder.text, error))
            return false;
    }
    return true;
}
