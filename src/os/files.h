/* Finding and reading files. Errors give the cause; the caller adds the path. */
#pragma once

#include "base/error.h"

#include <limits.h>

/* One that had to be cut to fit is too long for the system, which refuses it. */
typedef struct {
    char text[PATH_MAX + 1];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

typedef enum { READ_OK, READ_MISSING, READ_FAILED } ReadResult;

/* Says that a file is over `limit` bytes. Returns false. */
bool file_refuse_size(size_t limit, Error *error);

/* Replaces `out` with a regular file's contents, unless it has more than `limit` bytes. */
ReadResult file_read(const char *path, size_t limit, Text *out, Error *error);

/* The same for a file that people write, which must be plain text. */
ReadResult file_read_text(const char *path, size_t limit, Text *out, Error *error);

/* The same for a path that the user gave, which may be a pipe, or "-" for standard input. */
bool file_read_argument(const char *path, size_t limit, Text *out, Error *error);

/* Reads up to `size` bytes from `offset`, which counts from the end if it is negative. */
ReadResult file_read_part(const char *path, int64_t offset, size_t size, Text *out, Error *error);

/* Gives each line, with its end and its offset, to `visit`. For files too large to hold. */
ReadResult file_read_lines(const char *path,
                           void (*visit)(void *context, Span line, int64_t offset), void *context,
                           Error *error);

/* Makes the controlling terminal standard input, if there is one. */
void file_reopen_terminal(void);

bool file_exists(const char *path);

/* Calls `visit` for each name in a folder, in order. The folder's path ends in a slash. A missing
 * folder is empty. */
typedef void FileVisitor(void *context, const char *path, const char *name);
void folder_list(const char *folder, FileVisitor *visit, void *context);

/* A name in the program's folder under XDG_CONFIG_HOME or XDG_STATE_HOME, or where that is not an
 * absolute path, under its usual place in the home. Empty if there is no home either. */
Path file_config_path(const char *name);
Path file_state_path(const char *name);
