/* The full-screen game's loop: read all that is waiting, paint once, save, wait. */
#pragma once

#include "ui/ui.h"

/* Needs events_start and tty_open. Plays until the player quits, a signal says to or input
 * ends; then saves, and leaves the terminal as it was found. */
void term_run(Session *session, const Preferences *preferences, const Opening *opening);
