#include "ui/common.h"

#include "app/phrases.h"

int ui_chosen_theme(const Ui *ui) {
    return max_int(themes_find(&ui->preferences->themes, ui->session->settings.theme), 0);
}

Look ui_look(const Ui *ui) {
    const ThemeList *themes = &ui->preferences->themes;
    bool previewing = ui->dialog == DIALOG_THEMES && ui->panel.selected < themes->count;
    return (Look){&themes->items[previewing ? ui->panel.selected : ui_chosen_theme(ui)], ui->depth,
                  settings_on(&ui->session->settings, SWITCH_ASCII) ? GLYPHS_ASCII : ui->glyphs};
}

Viewport ui_viewport(const Ui *ui) {
    return (Viewport){ui->width, ui->height, ui_look(ui).theme->lean, ui->cursor.pile,
                      ui->cursor.depth};
}

void ui_layout(const Ui *ui, Layout *layout) {
    View view = session_view(ui->session);
    layout_table(ui_variant(ui), &view, ui_viewport(ui), layout);
}

KeyName ui_key(const Ui *ui, Action action) {
    return keymap_key_name(&ui->preferences->keymap, action);
}

void ui_say(Ui *ui, const char *phrase) {
    text_clear(&ui->message);
    if (phrase)
        phrase_sentence(phrase, &ui->message);
}

void ui_put_back(Ui *ui) {
    ui->held = NO_PICK;
    ui->pointer.gripping = ui->pointer.dragging = false;
}

void ui_open_dialog(Ui *ui, Dialog dialog) {
    bool has_parent =
        dialog == DIALOG_OPTIONS || dialog == DIALOG_THEMES || dialog == DIALOG_STATISTICS;
    ui->dialog_below = has_parent ? ui->dialog : DIALOG_NONE;
    ui->dialog = dialog;
    ui->panel = (PanelState){0};
    if (dialog == DIALOG_THEMES)
        ui->panel.selected = ui_chosen_theme(ui);
    else if (dialog == DIALOG_MENU)
        for (Variant each = {0}; variant_next(&each) && !variant_equal(&each, ui_variant(ui));)
            ui->panel.selected += variant_is_standard(&each);
    else if (dialog == DIALOG_GIVE_UP ||
             (dialog == DIALOG_VERDICT && !ui->session->game.record.helped))
        ui->panel.selected =
            MAX_ITEMS; /* the last button: Enter, pressed from habit, must cost nothing */
    ui->pointer.gripping = ui->pointer.dragging = false;
}
