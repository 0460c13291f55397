/* Showing the player what has just moved: a short glide, or signs where the link is too slow for
 * one, and the show after a win. The game never waits for it, since the moves are already made. */
#pragma once

#include "ui/table/animation.h"
#include "ui/window.h"

/* A zeroed one shows nothing. */
typedef struct {
    Glide glide;
    Animation win;
} Motion;

/* Call whenever the position has changed. With `shown` false it simply appears. */
void motion_follow(Motion *motion, const Window *window, const View *view, bool shown, int64_t now);

/* Ends a glide at once. */
void motion_cut(Motion *motion);

/* Milliseconds from one frame to the next, or -1 while nothing moves. */
int motion_frame_ms(const Motion *motion, int64_t now);

/* Adds what is moving to a scene of the game that has its marks. */
void motion_stage(const Motion *motion, const Game *game, int64_t now, Scene *scene);
