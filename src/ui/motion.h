/* Showing the player what has just moved: a short glide, or signs where the link is too slow for
 * one. The game never waits for it, since the move has already been made. */
#pragma once

#include "ui/ui.h"

/* Whether the settings and the theme allow anything to move. */
bool motion_is_allowed(const Ui *ui);

/* Call whenever the position has changed. With `shown` false it simply appears. */
void motion_follow(Ui *ui, bool shown);

/* Ends a glide at once. */
void motion_cut(Ui *ui);

/* Milliseconds from one frame to the next, or -1 while nothing moves. */
int motion_frame_ms(const Ui *ui);

/* Adds the last change to a scene that has its view and its marks. */
void motion_stage(const Ui *ui, Scene *scene);
