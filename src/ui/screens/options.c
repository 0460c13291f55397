#include "ui/screens/options.h"

#include "app/tone.h"
#include "ui/screens/dialog.h"

#include <string.h>

static Action toggle(Context *context, Screen *screen, Command command) {
    Settings choice = {0};
    (void)screen;
    choice.switches[command.value] =
        session_is_on(context->session, (Switch)command.value) ? CHOICE_OFF : CHOICE_ON;
    if (command.action == ACTION_NONE)
        session_choose(context->session, &choice);
    return command.action;
}

static void add_switch(const Context *context, Panel *panel, Switch which, const char *label) {
    bool on = session_is_on(context->session, which);
    panel_add(panel, ITEM_WIDE, (Command){.value = (int)which}, label,
              on ? TONE_GOOD "on" : TONE_QUIET "off");
}

static void set_level(Context *context, Screen *screen, int first, int choice) {
    (void)screen;
    session_choose(context->session, &(Settings){.level = (Level)(first + choice)});
}

static void add_level(const Context *context, Panel *panel) {
    Item *item = panel_add(panel, ITEM_WIDE, (Command){.value = LEVEL_ANY}, "Level", "");
    for (Level level = LEVEL_ANY; level < LEVEL_COUNT; level++)
        panel_add_choice(item, LEVEL_NAMES[level],
                         level == session_settings(context->session)->level);
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    panel_begin(panel, "Options", DIALOG_NARROW + 4);
    if (action_applies(ACTION_AUTO, session_variant(context->session)->rules))
        add_switch(context, panel,
                   settings_autoplay_switch(session_variant(context->session)->rules),
                   "Autoplay safe cards");
    add_switch(context, panel, SWITCH_ONE_TAP, "One tap plays a card");
    add_switch(context, panel, SWITCH_WINNABLE, "Deal only winnable games");
    add_level(context, panel);
    add_switch(context, panel, SWITCH_LIGHT, "Show if it can still be won");
    add_switch(context, panel, SWITCH_SCORE, "Show the score");
    add_switch(context, panel, SWITCH_CLOCK, "Show the clock");
    add_switch(context, panel, SWITCH_PICTURES, "Pictures on the cards");
    add_switch(context, panel, SWITCH_ANIMATION, "Animation");
    if (context->window.glyphs != GLYPHS_ASCII)
        add_switch(context, panel, SWITCH_ASCII, "ASCII only");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType OPTIONS_SCREEN = {.input = dialog_input,
                                          .paint = dialog_paint,
                                          .choose = toggle,
                                          .change = set_level,
                                          .build = build};

void options_open(Context *context) {
    stack_push(context, &OPTIONS_SCREEN, NULL);
}

enum { THEMES_WIDTH = 20 };

static Action choose_theme(Context *context, Screen *screen, Command command) {
    Settings choice = {0};
    (void)screen;
    if (command.action != ACTION_NONE)
        return command.action;
    memcpy(choice.theme, context->window.preferences->themes.items[command.value].name,
           sizeof choice.theme);
    session_choose(context->session, &choice);
    stack_clear(context);
    return ACTION_NONE;
}

/* The themes come first, so that the selection is also the index of the one to preview. */
static void build_themes(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    const ThemeList *themes = &context->window.preferences->themes;
    panel_begin(panel, "Themes", THEMES_WIDTH);
    panel->at_side = true;
    for (int i = 0; i < themes->count; i++) {
        panel_add(panel, ITEM_WIDE, (Command){.value = i}, themes->items[i].name,
                  i == window_chosen_theme(&context->window) ? "*" : "")
            ->previews = true;
        panel->wanted_width =
            max_int(panel->wanted_width, canvas_measure(span_of(themes->items[i].name)) + 5);
    }
    int shown = (int)(window_look(&context->window).theme - themes->items);
    panel_add_button(panel, (Command){.value = shown}, "Use");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static void preview(Context *context, Screen *screen) {
    const ThemeList *themes = &context->window.preferences->themes;
    int selected = screen->panel.selected;
    context->window.previewed = selected < themes->count ? &themes->items[selected] : NULL;
}

static void end_preview(Context *context, Screen *screen) {
    (void)screen;
    context->window.previewed = NULL;
}

static const ScreenType THEMES_SCREEN = {.input = dialog_input,
                                         .paint = dialog_paint,
                                         .update = preview,
                                         .close = end_preview,
                                         .build = build_themes,
                                         .choose = choose_theme};

void options_open_themes(Context *context) {
    stack_push(context, &THEMES_SCREEN, NULL)->panel.selected =
        window_chosen_theme(&context->window);
}
