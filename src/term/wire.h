/* The way from curses to the terminal. A frame is caught in memory, filtered, and sent without
 * blocking, so that a stalled link holds up neither a save nor a signal. Where the system cannot
 * catch frames, curses writes to the terminal itself. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* The stream to give to curses. Outside wire_send_frame it leads straight to the terminal. */
FILE *wire_open(void);
void wire_close(void);

/* If not, frames are neither filtered nor kept from blocking. */
bool wire_catches_frames(void);

/* Runs `draw`, which makes curses write a frame. */
void wire_send_frame(int (*draw)(void), bool filtered);

void wire_send(const char *bytes);

/* Leaves the terminal's colours as curses believes them to be between frames. */
void wire_reset(void);

/* Sends what the link will take now. True if nothing is left over. */
bool wire_flush(void);

/* Waits until all is sent. Call before curses writes to the terminal itself. */
void wire_drain(void);
