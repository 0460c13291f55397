#include "ui/motion.h"

#include "ui/appearance.h"

enum { GLIDE_FRAME_MS = 16 };

bool motion_is_allowed(const Ui *ui) {
    return settings_on(&ui->session->settings, SWITCH_ANIMATION) && !ui_look(ui).theme->lean;
}

void motion_follow(Ui *ui, bool shown) {
    Glide *glide = &ui->glide;
    *glide = (Glide){SHOWS_NO_CHANGE, glide->after, session_view(ui->session), ui->now};
    if (shown && motion_is_allowed(ui))
        glide->shows = ui->quick_link ? SHOWS_GLIDE : SHOWS_LAST_MOVE;
}

void motion_cut(Ui *ui) {
    if (ui->glide.shows == SHOWS_GLIDE)
        ui->glide.shows = SHOWS_NO_CHANGE;
}

static bool is_gliding(const Ui *ui) {
    return ui->glide.shows == SHOWS_GLIDE && ui->now - ui->glide.started < GLIDE_MS;
}

int motion_frame_ms(const Ui *ui) {
    return is_gliding(ui) ? GLIDE_FRAME_MS : ui->animation.running ? FRAME_MS : -1;
}

void motion_stage(const Ui *ui, Scene *scene) {
    /* The first frame is already on its way, and the cards slow down as they land. */
    int64_t left = (ui->glide.started + GLIDE_MS - ui->now) * 100 / (GLIDE_MS + GLIDE_FRAME_MS);
    if (is_gliding(ui))
        scene_glide(scene, &ui->glide.before, (int)(100 - left * left / 100));
    else if (ui->glide.shows == SHOWS_LAST_MOVE && !ui->animation.running)
        scene_mark_change(scene, &ui->glide.before);
}
