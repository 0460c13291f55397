#include "os/files.h"

#include "base/language.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STREAM_BUFFER_BYTES = 128 << 10 };

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

bool file_refuse_size(size_t limit, Error *error) {
    return limit >> 20 ? error_set(error, _("larger than the limit of %zu MB"), limit >> 20)
                       : error_set(error, _("larger than the limit of %zu KB"), limit >> 10);
}

/* Reads to the end, but no more than `most` bytes. */
static bool read_up_to(int fd, size_t most, Text *out, Error *error) {
    text_clear(out);
    for (char buffer[8192]; out->length < most;) {
        size_t left = most - out->length;
        ssize_t size = read(fd, buffer, left < sizeof buffer ? left : sizeof buffer);
        if (size == 0)
            break;
        if (size > 0)
            text_add_span(out, (Span){buffer, (size_t)size});
        else if (errno != EINTR)
            return error_from_errno(error);
    }
    return true;
}

static bool is_within(size_t limit, const Text *text, Error *error) {
    return text->length <= limit || file_refuse_size(limit, error);
}

static ReadResult open_regular(const char *path, int *fd, Error *error) {
    *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*fd < 0) {
        bool missing = errno == ENOENT || errno == ENOTDIR;
        error_from_errno(error);
        return missing ? READ_MISSING : READ_FAILED;
    }
    struct stat status;
    if (fstat(*fd, &status) == 0 && S_ISREG(status.st_mode))
        return READ_OK;
    close(*fd);
    error_set(error, _("not a regular file"));
    return READ_FAILED;
}

ReadResult file_read_part(const char *path, int64_t offset, size_t size, Text *out, Error *error) {
    int fd;
    text_clear(out);
    ReadResult result = open_regular(path, &fd, error);
    if (result != READ_OK)
        return result;
    /* Seeking back past the start fails, and so reads a short file from its start. */
    lseek(fd, (off_t)offset, offset < 0 ? SEEK_END : SEEK_SET);
    bool read = read_up_to(fd, size, out, error);
    close(fd);
    return read ? READ_OK : READ_FAILED;
}

ReadResult file_read_lines(const char *path,
                           void (*visit)(void *context, Span line, int64_t offset), void *context,
                           Error *error) {
    int fd;
    int64_t offset = 0;
    ReadResult result = open_regular(path, &fd, error);
    if (result != READ_OK)
        return result;
    FILE *stream = fdopen(fd, "r");
    if (!stream) {
        error_from_errno(error);
        close(fd);
        return READ_FAILED;
    }
    char *line = NULL, buffer[STREAM_BUFFER_BYTES];
    size_t capacity = 0;
    setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    for (ssize_t length; (length = getline(&line, &capacity, stream)) > 0; offset += length)
        visit(context, (Span){line, (size_t)length}, offset);
    bool whole = feof(stream) || error_from_errno(error);
    free(line);
    fclose(stream);
    return whole ? READ_OK : READ_FAILED;
}

ReadResult file_read(const char *path, size_t limit, Text *out, Error *error) {
    ReadResult result = file_read_part(path, 0, limit + 1, out, error);
    return result == READ_OK && !is_within(limit, out, error) ? READ_FAILED : result;
}

static bool is_plain_text(const Text *text, Error *error) {
    return !memchr(text_string(text), '\0', text->length) ||
           error_set(error, _("not plain text; if it is UTF-16, save it as UTF-8"));
}

ReadResult file_read_text(const char *path, size_t limit, Text *out, Error *error) {
    ReadResult result = file_read(path, limit, out, error);
    return result == READ_OK && !is_plain_text(out, error) ? READ_FAILED : result;
}

bool file_read_argument(const char *path, size_t limit, Text *out, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    /* A shell leaves the tilde of --load=~/game alone. */
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    Path expanded = path_of("%s%s", home ? home : "", home ? path + 1 : path);
    int fd = standard ? STDIN_FILENO : open(expanded.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return error_from_errno(error);
    bool whole = read_up_to(fd, limit + 1, out, error) && is_within(limit, out, error);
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

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

void folder_list(const char *folder, FileVisitor *visit, void *context) {
    struct dirent **entries = NULL;
    for (int i = 0, count = scandir(folder, &entries, NULL, alphasort); i < count; i++) {
        visit(context, path_of("%s%s", folder, entries[i]->d_name).text, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

static Path xdg_path(const char *variable, const char *fallback, const char *name) {
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        return path_of("%s/solitaire/%s", base, name);
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : NULL;
    }
    return home ? path_of("%s/%s/solitaire/%s", home, fallback, name) : (Path){""};
}

Path file_config_path(const char *name) {
    return xdg_path("XDG_CONFIG_HOME", ".config", name);
}

Path file_state_path(const char *name) {
    return xdg_path("XDG_STATE_HOME", ".local/state", name);
}
