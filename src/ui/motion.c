#include "ui/motion.h"

enum { GLIDE_FRAME_MS = 16 };

void motion_follow(Motion *motion, const Window *window, const View *view, bool shown,
                   int64_t now) {
    Glide *glide = &motion->glide;
    *glide = (Glide){SHOWS_NO_CHANGE, glide->after, *view, now};
    if (shown && window_allows_motion(window))
        glide->shows = window->quick_link ? SHOWS_GLIDE : SHOWS_LAST_MOVE;
    motion->win.running = false;
}

void motion_cut(Motion *motion) {
    if (motion->glide.shows == SHOWS_GLIDE)
        motion->glide.shows = SHOWS_NO_CHANGE;
}

static bool is_gliding(const Motion *motion, int64_t now) {
    return motion->glide.shows == SHOWS_GLIDE && now - motion->glide.started < GLIDE_MS;
}

int motion_frame_ms(const Motion *motion, int64_t now) {
    return is_gliding(motion, now) ? GLIDE_FRAME_MS : motion->win.running ? FRAME_MS : -1;
}

void motion_stage(const Motion *motion, const Game *game, int64_t now, Scene *scene) {
    const Glide *glide = &motion->glide;
    if (motion->win.running)
        animation_stage(&motion->win, game, now, scene);
    /* The first frame is already on its way, and the cards slow down as they land. */
    int64_t left = (glide->started + GLIDE_MS - now) * 100 / (GLIDE_MS + GLIDE_FRAME_MS);
    if (is_gliding(motion, now))
        scene_glide(scene, &glide->before, (int)(100 - left * left / 100));
    else if (glide->shows == SHOWS_LAST_MOVE && !motion->win.running)
        scene_mark_change(scene, &glide->before);
}
