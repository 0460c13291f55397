/* What a terminal makes of a program's output, by way of libvterm. */
#pragma once

#include "base/text.h"
#include "ui/draw/rect.h"

enum { DEFAULT_COLOUR = -1 };

/* A cell as the eye sees it: a blank has no ink unless something makes the ink show. */
typedef struct {
    uint32_t glyph;
    int ink, paper;
    bool bold, underline, reverse;
} Tile;

typedef struct {
    struct VTerm *vterm;
    int width, height;
    Text received; /* every byte so far */
    size_t parsed;
    Text answers; /* to the program's questions; the owner sends and clears them */
    Text text;
} Display;

/* The display must stay where it is until it is closed. */
void display_open(Display *display, int width, int height);
void display_close(Display *display);

void display_receive(Display *display, Span bytes);
void display_resize(Display *display, int width, int height);

Tile display_tile(const Display *display, int x, int y);
bool tile_same_style(Tile a, Tile b);

/* The characters in an area or on the whole screen, with rows at full width and a newline after
 * each. Valid until the next call of either. */
const char *display_text_in(Display *display, Rect area);
const char *display_text(Display *display);

/* Where the words first appear; of width 0 if nowhere. */
Rect display_find(Display *display, const char *words);

/* Replaces `out` with the characters and a line for each change of style, for comparing screens. */
void display_snapshot(Display *display, Text *out);

/* Whether a DEC private mode, such as 1002 for mouse drags, was last turned on. */
bool display_mode(const Display *display, int mode);
