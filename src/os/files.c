#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, STREAM_BUFFER_BYTES = 128 << 10 };

static bool system_error(Error *error) {
    return error_set(error, "%s", strerror(errno));
}

static bool read_all(int fd, size_t limit, Text *out, Error *error) {
    text_clear(out);
    for (char buffer[8192];;) {
        ssize_t size = read(fd, buffer, sizeof buffer);
        if (size == 0)
            return true;
        if (size < 0 && errno != EINTR)
            return system_error(error);
        if (size > 0)
            text_add_span(out, (Span){buffer, (size_t)size});
        if (out->length > limit)
            return error_set(error, "larger than the limit of %zu MB", limit >> 20);
    }
}

static ReadResult open_regular(const char *path, int *fd, int64_t *size, Error *error) {
    *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*fd < 0) {
        bool missing = errno == ENOENT || errno == ENOTDIR;
        system_error(error);
        return missing ? READ_MISSING : READ_FAILED;
    }
    struct stat status;
    if (fstat(*fd, &status) == 0 && S_ISREG(status.st_mode)) {
        *size = status.st_size;
        return READ_OK;
    }
    close(*fd);
    error_set(error, "not a regular file");
    return READ_FAILED;
}

ReadResult file_read_part(const char *path, int64_t offset, size_t size, Text *out, Error *error) {
    int fd;
    int64_t end;
    text_clear(out);
    ReadResult result = open_regular(path, &fd, &end, error);
    if (result != READ_OK)
        return result;
    if (offset < 0)
        offset = end + offset > 0 ? end + offset : 0;
    for (char buffer[8192]; result == READ_OK && out->length < size;) {
        size_t wanted = size - out->length < sizeof buffer ? size - out->length : sizeof buffer;
        ssize_t got = pread(fd, buffer, wanted, (off_t)(offset + (int64_t)out->length));
        if (got == 0)
            break;
        if (got > 0)
            text_add_span(out, (Span){buffer, (size_t)got});
        else if (errno != EINTR && !system_error(error))
            result = READ_FAILED;
    }
    close(fd);
    return result;
}

ReadResult file_read_lines(const char *path,
                           void (*visit)(void *context, Span line, int64_t offset), void *context,
                           Error *error) {
    int fd;
    int64_t size, offset = 0;
    ReadResult result = open_regular(path, &fd, &size, error);
    if (result != READ_OK)
        return result;
    FILE *stream = fdopen(fd, "r");
    if (!stream) {
        system_error(error);
        close(fd);
        return READ_FAILED;
    }
    char *line = NULL, buffer[STREAM_BUFFER_BYTES];
    size_t capacity = 0;
    setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    for (ssize_t length; (length = getline(&line, &capacity, stream)) > 0; offset += length)
        visit(context, (Span){line, (size_t)length}, offset);
    bool whole = feof(stream) || system_error(error);
    free(line);
    fclose(stream);
    return whole ? READ_OK : READ_FAILED;
}

ReadResult file_read(const char *path, size_t limit, Text *out, Error *error) {
    int fd;
    int64_t size;
    ReadResult result = open_regular(path, &fd, &size, error);
    if (result != READ_OK)
        return result;
    bool whole = read_all(fd, limit, out, error);
    close(fd);
    return whole ? READ_OK : READ_FAILED;
}

static bool is_plain_text(const Text *text, Error *error) {
    return !memchr(text_string(text), '\0', text->length) ||
           error_set(error, "not plain text; if it is UTF-16, save it as UTF-8");
}

ReadResult file_read_text(const char *path, size_t limit, Text *out, Error *error) {
    ReadResult result = file_read(path, limit, out, error);
    return result == READ_OK && !is_plain_text(out, error) ? READ_FAILED : result;
}

bool file_read_argument(const char *path, size_t limit, Text *out, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return system_error(error);
    bool whole = read_all(fd, limit, out, error);
    if (!standard)
        close(fd);
    return whole && is_plain_text(out, error);
}

void file_reopen_terminal(void) {
    int fd = open("/dev/tty", O_RDWR);
    if (fd > STDIN_FILENO) {
        dup2(fd, STDIN_FILENO);
        close(fd);
    }
}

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
            return system_error(error);
    }
    return fsync(fd) == 0 || system_error(error);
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
        return system_error(error);
    hand_over(fd, path);
    bool written = write_durably(fd, contents, error);
    return (close(fd) == 0 || (written && system_error(error))) && written;
}

bool file_replace(const char *path, Span contents, Error *error) {
    Text target = {0}, temporary = {0};
    file_follow_links(path, &target); /* keeps a link a link */
    text_addf(&temporary, "%s.new", target.bytes);
    bool replaced = write_successor(target.bytes, temporary.bytes, contents, error) &&
                    (rename(temporary.bytes, target.bytes) == 0 || system_error(error));
    if (replaced)
        sync_folder_of(target.bytes);
    else
        unlink(temporary.bytes);
    text_free(&temporary);
    text_free(&target);
    return replaced;
}

bool file_append(const char *path, Span contents, Error *error) {
    Text target = {0};
    file_follow_links(path, &target);
    int fd = file_open_or_create(target.bytes, O_WRONLY | O_APPEND);
    off_t size = fd < 0 ? -1 : lseek(fd, 0, SEEK_END);
    bool written = size < 0 ? system_error(error) : write_durably(fd, contents, error);
    if (!written && size >= 0)
        (void)!ftruncate(fd, size);
    if (fd >= 0)
        close(fd);
    if (written && size == 0)
        sync_folder_of(target.bytes);
    text_free(&target);
    return written;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static bool make_folder(const char *path, Error *error) {
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST || system_error(error);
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

void folder_list(const char *path, void (*visit)(void *context, const char *name), void *context) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

bool file_xdg_path(const char *variable, const char *fallback, const char *name, Text *path) {
    text_clear(path);
    const char *base = getenv(variable);
    if (base && base[0] == '/') {
        text_addf(path, "%s/solitaire/%s", base, name);
        return true;
    }
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        if (!user)
            return false;
        home = user->pw_dir;
    }
    text_addf(path, "%s/%s/solitaire/%s", home, fallback, name);
    return true;
}
