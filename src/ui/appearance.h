/* What the settings, the terminal and the window make of a table. */
#pragma once

#include "ui/ui.h"

/* The index of the chosen theme, or of the default if that one no longer exists. */
int ui_chosen_theme(const Ui *ui);

/* With the theme that is being previewed, if one is. */
Look ui_look(const Ui *ui);

/* Any position of any game, with no marks, ready for scene_paint. */
Scene ui_scene(const Ui *ui, const Variant *variant, const View *view);

/* These two are for the game in progress, with the cursor's card in sight. */
Viewport ui_viewport(const Ui *ui);
void ui_layout(const Ui *ui, Layout *layout);
