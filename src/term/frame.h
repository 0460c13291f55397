/* Hands a canvas to curses, in a way that makes the change from the last one cheap to send. */
#pragma once

#include "ui/draw/look.h"

/* Starts colour in curses, and tells how much there is. */
ColourDepth frame_start_colours(void);

/* `filtered` is as for wire_send_frame. */
void frame_show(const Canvas *canvas, const Look *look, bool filtered);

/* Makes the next frame_show send everything. */
void frame_forget(void);
