/* What the environment and terminfo say about the terminal, before curses starts. */
#pragma once

#include "base/error.h"
#include "ui/draw/look.h"

enum { MAX_SIDE = 1000 };

typedef struct {
    int width, height;
} WindowSize;

typedef struct {
    char entry[128]; /* the terminfo entry to draw with, which need not be TERM */
    Repertoire glyphs;
    WindowSize assumed_size; /* for a line that does not know its own */
} Profile;

/* Needs locale_adopt. Fails if there is no terminal that can move its cursor. */
bool profile_read(Profile *profile, Error *error);

/* The size now, with no side over MAX_SIDE. */
WindowSize profile_window_size(const Profile *profile);

/* A string of the current terminfo entry; "" if it has none. */
const char *profile_capability(const char *name);
