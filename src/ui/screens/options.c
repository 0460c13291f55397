/* The settings, each in force and remembered as soon as it is changed. */
#include "app/tone.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static void toggle(Ui *ui, int which) {
    Settings choice = {0};
    choice.switches[which] =
        settings_on(&ui->session->settings, (Switch)which) ? CHOICE_OFF : CHOICE_ON;
    session_choose(ui->session, &choice);
}

static void add_switch(const Ui *ui, Panel *panel, Switch which, const char *label) {
    bool on = settings_on(&ui->session->settings, which);
    panel_add(panel, ITEM_WIDE, (Command){.run = toggle, .argument = (int)which}, label,
              on ? TONE_GOOD "on" : TONE_QUIET "off");
}

static void set_level(Ui *ui, int first, int choice) {
    session_choose(ui->session, &(Settings){.level = (Level)(first + choice)});
}

static void add_level(const Ui *ui, Panel *panel) {
    Item *item = panel_add(panel, ITEM_WIDE, (Command){.change = set_level, .argument = LEVEL_ANY},
                           "Level", "");
    for (Level level = LEVEL_ANY; level < LEVEL_COUNT; level++)
        panel_add_choice(item, LEVEL_NAMES[level], level == ui->session->settings.level);
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    panel_begin(panel, "Options", DIALOG_NARROW + 4);
    if (action_applies(ACTION_AUTO, ui_rules(ui)))
        add_switch(ui, panel, settings_autoplay_switch(ui_rules(ui)), "Autoplay safe cards");
    add_switch(ui, panel, SWITCH_ONE_TAP, "One tap plays a card");
    add_switch(ui, panel, SWITCH_WINNABLE, "Deal only winnable games");
    add_level(ui, panel);
    add_switch(ui, panel, SWITCH_LIGHT, "Show if it can still be won");
    add_switch(ui, panel, SWITCH_SCORE, "Show the score");
    add_switch(ui, panel, SWITCH_CLOCK, "Show the clock");
    add_switch(ui, panel, SWITCH_PICTURES, "Pictures on the cards");
    add_switch(ui, panel, SWITCH_ANIMATION, "Animation");
    if (ui->glyphs != GLYPHS_ASCII)
        add_switch(ui, panel, SWITCH_ASCII, "ASCII only");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType OPTIONS_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build};

void options_open(Ui *ui) {
    stack_push(ui, &OPTIONS_SCREEN, NULL);
}
