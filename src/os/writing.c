#include "os/writing.h"

#include "os/entropy.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

/* The caller frees it. It ends in a slash. */
static Text folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    Text folder = {0};
    text_add_span(&folder, slash ? (Span){path, (size_t)(slash + 1 - path)} : span_of("./"));
    return folder;
}

/* Root, playing in a user's home, must not lock the user out of what it has just made. It goes to
 * the owner of the file that it is to replace, or else of the folder. */
static void hand_over(int fd, const char *path) {
    if (geteuid() != 0)
        return;
    Text folder = folder_of(path);
    struct stat model;
    if ((stat(path, &model) == 0 && model.st_uid != 0) || stat(folder.bytes, &model) == 0)
        (void)!fchown(fd, model.st_uid, model.st_gid);
    text_free(&folder);
}

int file_open_or_create(const char *path, int flags) {
    int fd = open(path, flags | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd >= 0)
        hand_over(fd, path);
    return fd < 0 && errno == EEXIST ? open(path, flags | O_CLOEXEC) : fd;
}

void file_follow_links(const char *path, Text *target) {
    text_clear(target);
    text_add(target, path);
    char link[PATH_MAX];
    ssize_t length;
    for (int links = 0;
         links < MAX_LINKS && (length = readlink(target->bytes, link, sizeof link)) > 0; links++) {
        Text next = link[0] == '/' ? (Text){0} : folder_of(target->bytes);
        text_add_span(&next, (Span){link, (size_t)length});
        text_free(target);
        *target = next;
    }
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
    Text folder = folder_of(path);
    int fd = open(folder.bytes, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    text_free(&folder);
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
    Text target = {0}, temporary = {0};
    file_follow_links(path, &target); /* keeps a link a link */
    text_addf(&temporary, "%s%s", target.bytes, suffix);
    bool replaced = write_successor(target.bytes, temporary.bytes, contents, error) &&
                    (rename(temporary.bytes, target.bytes) == 0 || error_from_errno(error));
    if (replaced)
        sync_folder_of(target.bytes);
    else
        unlink(temporary.bytes);
    text_free(&temporary);
    text_free(&target);
    return replaced;
}

bool file_replace(const char *path, Span contents, Error *error) {
    return replace_by_way_of(".new", path, contents, error);
}

bool file_replace_unlocked(const char *path, Span contents, Error *error) {
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".new-%d", random_below(entropy_source(), INT_MAX));
    return replace_by_way_of(suffix, path, contents, error);
}

bool file_append(const char *path, Span contents, Error *error) {
    Text target = {0};
    file_follow_links(path, &target);
    int fd = file_open_or_create(target.bytes, O_WRONLY | O_APPEND);
    off_t size = fd < 0 ? -1 : lseek(fd, 0, SEEK_END);
    bool written = size < 0 ? error_from_errno(error) : write_durably(fd, contents, error);
    if (!written && size >= 0)
        (void)!ftruncate(fd, size);
    if (fd >= 0)
        close(fd);
    if (written && size == 0)
        sync_folder_of(target.bytes);
    text_free(&target);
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
    Text folder = {0};
    bool made = true;
    for (const char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        text_clear(&folder);
        text_add_span(&folder, (Span){path, (size_t)(slash - path)});
        made = file_exists(folder.bytes) || make_folder(folder.bytes, error);
    }
    text_free(&folder);
    return made;
}
