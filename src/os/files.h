/* Reading and writing files. Errors give the cause; the caller adds the path. */
#pragma once

#include "base/error.h"

typedef enum { READ_OK, READ_MISSING, READ_FAILED } ReadResult;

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

/* After a crash at any moment, the file is either as it was or has all of `contents`. Writers must
 * hold a lock, since they share one temporary name. */
bool file_replace(const char *path, Span contents, Error *error);

/* Adds to a file's end, creating it if need be. A failure takes back what was written. */
bool file_append(const char *path, Span contents, Error *error);

/* As open(2). Like every file and folder made here, a new one is private, and is given to the
 * owner of its folder if root makes it. */
int file_open_or_create(const char *path, int flags);

/* Gives the path of the file that a link leads to, even if there is no such file yet. */
void file_follow_links(const char *path, Text *target);

bool file_exists(const char *path);

/* Creates the folders above `path`, as 0700. */
bool file_make_parents(const char *path, Error *error);

/* Calls `visit` for each name in a folder, in order. A missing folder is empty. */
void folder_list(const char *path, void (*visit)(void *context, const char *name), void *context);

/* Gives "$variable/solitaire/name", or "~/fallback/solitaire/name" if the variable is not an
 * absolute path. False if there is no home either. */
bool file_xdg_path(const char *variable, const char *fallback, const char *name, Text *path);
