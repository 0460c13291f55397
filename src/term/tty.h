/* The terminal, through curses: it takes a canvas and sends what differs from the last one. There
 * is one terminal, so this state is global, as curses' own is. */
#pragma once

#include "term/profile.h"
#include "ui/draw/look.h"
#include "ui/input/event.h"

/* Prepares curses, but changes nothing on the screen yet. Needs locale_adopt and events_start.
 * Fails if there is no terminal that can move its cursor. */
bool tty_open(bool colour, Error *error);
void tty_close(void);

/* Takes the terminal over, and gives it back as it was found. Leaving twice is harmless.
 * In the background, entering waits for the foreground, or gives up at SIGNAL_QUIT. */
void tty_enter(bool mouse);
void tty_leave(void);

/* Lets go of the mouse that tty_enter took, or takes it back. */
void tty_hold_mouse(bool hold);

ColourDepth tty_depth(void);
Repertoire tty_glyphs(void);

/* Asks the terminal for its size, and makes curses agree. */
WindowSize tty_measure(void);

/* Whether the link has taken the last frame and has room for another. */
bool tty_is_ready(void);

void tty_show(const Canvas *canvas, const Look *look);

/* Asks the terminal to answer with EVENT_STATUS once it has drawn all that was sent. False if it
 * is not a kind that can. */
bool tty_ask_status(void);

/* Call before tty_show. The first time that a look has suits, asks the terminal how wide it
 * draws them, and gives true. */
bool tty_try_glyphs(const Look *look);

/* Whether an EVENT_STATUS is the answer to that. If they are wide, tty_glyphs turns to ASCII. */
bool tty_judge_glyphs(const Event *answer);

/* Offers a text to the terminal's clipboard. Nothing tells whether the terminal took it. */
void tty_copy(const char *text);

/* After tty_leave: prints lines where the shell's prompt will follow them. */
void tty_print(const char *lines);
