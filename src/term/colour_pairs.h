/* Curses names a foreground and a background by one number. This hands those out as needed. */
#pragma once

#include "ui/draw/look.h"

/* Starts colour in curses, and tells how much there is. */
ColourDepth colour_pairs_start(void);

/* Takes palette indexes or TERMINALS_OWN. Once the terminal has no pair left, gives pair 0. */
short colour_pairs_find(short foreground, short background);

/* Frees every pair for other colours, after which the whole screen must be drawn again. */
void colour_pairs_forget(void);
