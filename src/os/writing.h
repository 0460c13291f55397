/* Writing files so that a crash loses nothing. Errors give the cause; the caller adds the path. */
#pragma once

#include "os/files.h"

/* After a crash at any moment, the file is either as it was or has all of `contents`. Writers must
 * hold a lock, since they share one temporary name. */
bool file_replace(const char *path, Span contents, Error *error);

/* The same with a temporary name of its own, which a crash leaves behind. */
bool file_replace_unlocked(const char *path, Span contents, Error *error);

/* Adds to a file's end, creating it if need be. A failure takes back what was written. */
bool file_append(const char *path, Span contents, Error *error);

/* As open(2). Like every file and folder made here, a new one is private, and is given to the
 * owner of its folder if root makes it. */
int file_open_or_create(const char *path, int flags);

/* The path of the file that a link leads to, even if there is no such file yet. */
Path file_follow_links(const char *path);

/* The path of `name` in the folder that holds `path`. */
Path file_beside(const char *path, const char *name);

/* Creates the folders above `path`, as 0700. */
bool file_make_parents(const char *path, Error *error);
