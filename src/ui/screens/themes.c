/* The list of themes, beside a table that shows the selected one. */
#include "ui/appearance.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <string.h>

enum { THEMES_WIDTH = 20 };

static void choose_theme(Ui *ui, int index) {
    Settings choice = {0};
    memcpy(choice.theme, ui->preferences->themes.items[index].name, sizeof choice.theme);
    session_choose(ui->session, &choice);
    stack_clear(ui);
}

/* The themes come first, so that the selection is also the index of the one to preview. */
static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    const ThemeList *themes = &ui->preferences->themes;
    panel_begin(panel, "Themes", THEMES_WIDTH);
    panel->at_side = true;
    for (int i = 0; i < themes->count; i++) {
        panel_add(panel, ITEM_WIDE, (Command){.run = choose_theme, .argument = i},
                  themes->items[i].name, i == ui_chosen_theme(ui) ? "*" : "")
            ->previews = true;
        panel->wanted_width =
            max_int(panel->wanted_width, canvas_measure(span_of(themes->items[i].name)) + 5);
    }
    int shown = (int)(ui_look(ui).theme - themes->items);
    panel_add_button(panel, (Command){.run = choose_theme, .argument = shown}, "Use");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static const ScreenType THEMES_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build};

void themes_open(Ui *ui) {
    stack_push(ui, &THEMES_SCREEN, NULL)->panel.selected = ui_chosen_theme(ui);
}

const Theme *themes_previewed(const Ui *ui) {
    const ThemeList *themes = &ui->preferences->themes;
    int selected = ui->screens.items[ui->screens.count - 1].panel.selected;
    return stack_top_is(ui, &THEMES_SCREEN) && selected < themes->count ? &themes->items[selected]
                                                                        : NULL;
}
