/* Puts the terminal back as it was found, even after a crash, when curses cannot be trusted. */
#pragma once

/* Notes the terminal's modes and catches the fatal signals. Call before curses changes anything. */
void rescue_install(void);

/* What a crash must write to the terminal from now on; "" while it is in its normal state. */
void rescue_set_sequence(const char *sequence);

/* Ends the program with `status` a few seconds after `after_ms`, for when the last bytes may be
 * going to a dead connection. */
void rescue_set_deadline(int after_ms, int status);
