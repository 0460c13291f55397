/* The menu: the games, and all that has no place on the key bar. */
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <stdio.h>

enum { MENU_WIDTH = 64 };

static void switch_variant(Ui *ui, int row) {
    Variant variant = {0};
    while (row >= 0 && variant_next(&variant))
        row -= variant_is_standard(&variant);
    stack_clear(ui);
    if (variant_equal(&variant, ui_variant(ui)))
        return;
    session_switch(ui->session, &variant);
    if (ui->session->stand_in)
        dealing_start(ui, &(Record){0});
}

static void add_variant(const Ui *ui, Panel *panel, const Variant *variant) {
    bool current = variant_equal(variant, ui_variant(ui));
    const Record *game =
        current ? &ui->session->game.record : store_game(&ui->session->store, variant);
    char progress[sizeof(Phrase)] = "";
    if (game->started && record_is_open(game))
        snprintf(progress, sizeof progress, TONE_GOOD "%.24s",
                 phrase_count(game->played, "move").text);
    char label[sizeof(VariantTitle) + 1];
    snprintf(label, sizeof label, "%s%s", current ? TONE_STRONG : "", variant_title(variant).text);
    panel_add(panel, ITEM_LEFT, (Command){.run = switch_variant, .argument = panel->count}, label,
              progress);
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    static const Action LISTED[] = {ACTION_NEW,        ACTION_RESTART, ACTION_DAILY, ACTION_UNDO,
                                    ACTION_REDO,       ACTION_HINT,    ACTION_SOLVE, ACTION_DRAW,
                                    ACTION_FOUNDATION, ACTION_MOVE,    ACTION_AUTO,  ACTION_PAUSE,
                                    ACTION_REPAINT,    ACTION_SUSPEND, ACTION_QUIT};
    panel_begin(panel, "Menu", MENU_WIDTH);
    for (Variant each = {0}; variant_next(&each);)
        if (variant_is_standard(&each))
            add_variant(ui, panel, &each);
    dialog_add_action(ui, panel, ITEM_LEFT, ACTION_STATISTICS)->after_gap = true;
    dialog_add_action(ui, panel, ITEM_LEFT, ACTION_OPTIONS);
    dialog_add_action(ui, panel, ITEM_LEFT, ACTION_THEMES);
    dialog_add_action(ui, panel, ITEM_LEFT, ACTION_HELP);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (action_applies(LISTED[i], ui_rules(ui)))
            dialog_add_action(ui, panel, ITEM_RIGHT, LISTED[i]);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

/* The key that opened it closes it. */
static void input(Ui *ui, Screen *screen, const Event *event) {
    if (ui_action(ui, event) == ACTION_MENU)
        stack_pop(ui);
    else
        dialog_input(ui, screen, event);
}

const ScreenType MENU_SCREEN = {.input = input, .paint = dialog_paint, .build = build};

void menu_open(Ui *ui) {
    Screen *screen = stack_push(ui, &MENU_SCREEN, NULL);
    for (Variant each = {0}; variant_next(&each) && !variant_equal(&each, ui_variant(ui));)
        screen->panel.selected += variant_is_standard(&each);
}
