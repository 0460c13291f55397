#include "ui/appearance.h"

#include "ui/screens/screens.h"

int ui_chosen_theme(const Ui *ui) {
    return max_int(themes_find(&ui->preferences->themes, ui->session->settings.theme), 0);
}

Look ui_look(const Ui *ui) {
    const Theme *previewed = themes_previewed(ui);
    return look_of(previewed ? previewed : &ui->preferences->themes.items[ui_chosen_theme(ui)],
                   ui->depth, ui->glyphs, &ui->session->settings);
}

static Viewport viewport_of(const Ui *ui, Pick focus) {
    return (Viewport){ui->width,  ui->height,  ui_look(ui).theme->lean,
                      focus.pile, focus.depth, .on_show = focus.pile == NO_PILE};
}

Scene ui_scene(const Ui *ui, const Variant *variant, const View *view) {
    return scene_of(variant, view, viewport_of(ui, NO_PICK), &ui->preferences->keymap);
}

Viewport ui_viewport(const Ui *ui) {
    return viewport_of(ui, ui->cursor);
}

void ui_layout(const Ui *ui, Layout *layout) {
    View view = session_view(ui->session);
    layout_table(ui_variant(ui), &view, ui_viewport(ui), layout);
}
