#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

ReadResult file_read(const char *path, size_t limit, Text *out, Error *error) {
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0) {
        bool missing = errno == ENOENT || errno == ENOTDIR;
        system_error(error);
        return missing ? READ_MISSING : READ_FAILED;
    }
    struct stat status;
    bool regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    bool whole = regular ? read_all(fd, limit, out, error) : error_set(error, "not a regular file");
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

static bool write_durably(const char *path, Span contents, Error *error) {
    unlink(path); /* left by a crash */
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return system_error(error);
    bool written = true;
    while (written && contents.length > 0) {
        ssize_t size = write(fd, contents.start, contents.length);
        if (size > 0)
            contents = span_skip(contents, (size_t)size);
        else if (errno != EINTR)
            written = system_error(error);
    }
    if (written && fsync(fd) != 0)
        written = system_error(error);
    if (close(fd) != 0 && written)
        written = system_error(error);
    return written;
}

/* Makes a rename survive a power cut. Where that fails, the file is whole all the same. */
static void sync_folder_of(char *path) {
    char *slash = strrchr(path, '/');
    if (!slash)
        return;
    slash[1] = '\0';
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool file_replace(const char *path, Span contents, Error *error) {
    char *resolved = realpath(path, NULL); /* keeps a symbolic link a link */
    const char *target = resolved ? resolved : path;
    Text temporary = {0};
    text_addf(&temporary, "%s.new", target);
    bool replaced = write_durably(temporary.bytes, contents, error) &&
                    (rename(temporary.bytes, target) == 0 || system_error(error));
    if (replaced)
        sync_folder_of(temporary.bytes);
    else
        unlink(temporary.bytes);
    text_free(&temporary);
    free(resolved);
    return replaced;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_make_parents(const char *path, Error *error) {
    Text folder = {0};
    bool made = true;
    for (const char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        text_clear(&folder);
        text_add_span(&folder, (Span){path, (size_t)(slash - path)});
        if (!file_exists(folder.bytes) && mkdir(folder.bytes, 0700) != 0 && errno != EEXIST)
            made = system_error(error);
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
