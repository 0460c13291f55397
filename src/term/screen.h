/* The terminal, through curses: it takes a canvas and sends what differs from the last one. There
 * is one terminal, so this state is global, as curses' own is. */
#pragma once

#include "ui/draw/look.h"
#include "ui/input/event.h"

/* Prepares curses, but changes nothing on the screen yet. Needs locale_adopt and events_start.
 * Fails if there is no terminal that can move its cursor. */
bool screen_open(bool colour, Error *error);
void screen_close(void);

/* Takes the terminal over, and gives it back as it was found. Leaving twice is harmless.
 * In the background, entering waits for the foreground, or gives up at SIGNAL_QUIT. */
void screen_enter(bool mouse);
void screen_leave(void);

ColourDepth screen_depth(void);
Repertoire screen_glyphs(void);

/* Asks the terminal for its size, and makes curses agree. */
void screen_measure(int *width, int *height);

/* Whether the link has taken the last frame and has room for another. */
bool screen_is_ready(void);

void screen_show(const Canvas *canvas, const Look *look);

/* Asks the terminal to answer with EVENT_STATUS once it has drawn all that was sent. False if it
 * is not a kind that can. */
bool screen_ask_status(void);

/* Call before screen_show. The first time that a look has suits, asks the terminal how wide it
 * draws them, and gives true. */
bool screen_try_glyphs(const Look *look);

/* Whether an EVENT_STATUS is the answer to that. If they are wide, screen_glyphs turns to ASCII. */
bool screen_judge_glyphs(const Event *answer);

/* Offers a text to the terminal's clipboard. Nothing tells whether the terminal took it. */
void screen_copy(const char *text);

/* After screen_leave: prints lines where the shell's prompt will follow them. */
void screen_print(const char *lines);
