/* What the parts of the Ui ask about it, and the small changes that they all make. */
#pragma once

#include "ui/ui.h"

static inline const Variant *ui_variant(const Ui *ui) {
    return session_variant(ui->session);
}

static inline const Rules *ui_rules(const Ui *ui) {
    return ui_variant(ui)->rules;
}

static inline bool ui_fits(const Ui *ui) {
    return ui->width >= MIN_WIDTH && ui->height >= MIN_HEIGHT;
}

/* The clock runs only while the player can study the cards. */
static inline bool ui_shows_table(const Ui *ui) {
    return ui_fits(ui) && ui->dialog != DIALOG_PAUSE && ui->dialog != DIALOG_DEALING;
}

/* The index of the chosen theme, or of the default if that one no longer exists. */
int ui_chosen_theme(const Ui *ui);

/* With the theme that is being previewed, if one is. */
Look ui_look(const Ui *ui);

Viewport ui_viewport(const Ui *ui);

/* The layout of the position as it stands. */
void ui_layout(const Ui *ui, Layout *layout);

KeyName ui_key(const Ui *ui, Action action);

/* Shows a refusal, or any other phrase, as a sentence. NULL shows nothing. */
void ui_say(Ui *ui, const char *phrase);

void ui_put_back(Ui *ui);
void ui_open_dialog(Ui *ui, Dialog dialog);
