/* Motion: moves that have already been made fly to their places, and a win sets off bouncing cards.
 * Each frame is a function of the time alone, so any of them can be dropped. */
#pragma once

#include "engine/game.h"
#include "ui/table/table_art.h"

enum { FRAME_MS = 33, GLIDE_MS = 100 };

/* The last change of position. A zeroed one shows nothing. */
typedef struct {
    ShownChange shows;
    View before, after;
    int64_t started;
} Glide;

/* A zeroed animation is over. */
typedef struct {
    bool running;
    int64_t started;
    int first, count; /* the moves to show */
    int move_ms;
} Animation;

/* Shows a won game from move number `first` on, after a pause for the glide of the move before. The
 * solver's moves get more time than the automatic finish, since they are worth following. */
Animation animation_start(const Game *game, int first, int64_t now);

/* Whether the last move has been shown, and the cards are bouncing. */
bool animation_has_landed(const Animation *animation, int64_t now);

bool animation_is_over(const Animation *animation, int64_t now);

/* Sets the scene's view, and the cards in the air, to what they are at `now`. */
void animation_stage(const Animation *animation, const Game *game, int64_t now, Scene *scene);

/* Paints the bouncing cards, if their time has come, over a painted scene. */
void animation_paint_bounce(const Animation *animation, const Scene *scene, const Look *look,
                            int64_t now, Canvas *canvas);
