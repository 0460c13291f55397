/* The way from curses to the terminal. A frame is caught in memory, squeezed, and sent in one
 * write. Where the system cannot catch it, curses writes to the terminal itself. */
#pragma once

#include <stdio.h>

/* The stream to give to curses. Outside wire_send_frame it leads straight to the terminal. */
FILE *wire_open(void);
void wire_close(void);

/* Runs `draw`, which makes curses write a frame. */
void wire_send_frame(int (*draw)(void));

/* Leaves the terminal's colours as curses believes them to be between frames. */
void wire_reset(void);

void wire_send(const char *bytes);
