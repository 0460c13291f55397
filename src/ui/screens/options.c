#include "ui/screens/options.h"

#include "base/language.h"
#include "base/tone.h"
#include "ui/screens/dialog.h"

#include <string.h>

enum { THEMES_WIDTH = 20 };

static Action toggle(Context *context, Screen *screen, Command command) {
    Switch which = (Switch)command.value;
    (void)screen;
    if (command.action == ACTION_NONE)
        session_set_switch(context->session, which, !session_is_on(context->session, which));
    return command.action;
}

static Item *add_switch(const Context *context, Panel *panel, Switch which, const char *label) {
    bool on = session_is_on(context->session, which);
    Item *row =
        panel_add_row(panel, (Command){.value = (int)which}, label, on ? TONE_GOOD : TONE_QUIET);
    text_add(&row->detail, on ? C_("option", "on") : C_("option", "off"));
    return row;
}

static void build_options(const Context *context, const Screen *screen, Panel *panel) {
    const Rules *rules = session_variant(context->session)->rules;
    (void)screen;
    panel_begin(panel, _("Options"), DIALOG_NARROW + 4);
    if (action_applies(ACTION_AUTO, rules))
        add_switch(context, panel, settings_autoplay_switch(rules), _("Autoplay safe cards"));
    add_switch(context, panel, SWITCH_ONE_TAP, _("One tap plays a card"));
    add_switch(context, panel, SWITCH_LIGHT, _("Show if it can still be won"))->starts_set = true;
    add_switch(context, panel, SWITCH_SCORE, _("Show the score"));
    add_switch(context, panel, SWITCH_CLOCK, _("Show the clock"));
    panel_add_row(panel, (Command){.action = ACTION_THEMES}, _("Theme…"), "")->starts_set = true;
    add_switch(context, panel, SWITCH_PICTURES, _("Pictures on the cards"));
    add_switch(context, panel, SWITCH_ANIMATION, _("Animation"));
    if (context->window.glyphs != GLYPHS_ASCII)
        add_switch(context, panel, SWITCH_ASCII, _("ASCII only"));
}

void options_open(Context *context) {
    static const ScreenType OPTIONS = {DIALOG(build_options, dialog_input), .choose = toggle};
    stack_push(context, &OPTIONS, NULL);
}

static Action choose_theme(Context *context, Screen *screen, Command command) {
    Settings choice = {0};
    (void)screen;
    memcpy(choice.theme, context->window.preferences->themes.items[command.value].name,
           sizeof choice.theme);
    session_choose(context->session, &choice);
    stack_clear(context);
    return ACTION_NONE;
}

static void build_themes(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    const ThemeList *themes = &context->window.preferences->themes;
    panel_begin(panel, _("Themes"), THEMES_WIDTH);
    panel->style = PANEL_AT_SIDE;
    for (int i = 0; i < themes->count; i++) {
        panel_add_row(panel, (Command){.value = i}, themes->items[i].name,
                      i == window_chosen_theme(&context->window) ? "*" : "")
            ->previews = true;
        panel->wanted_width =
            max_int(panel->wanted_width, utf8_cells(span_of(themes->items[i].name)) + 5);
    }
}

static void preview(Context *context, Screen *screen) {
    const ThemeList *themes = &context->window.preferences->themes;
    context->window.previewed = &themes->items[screen->panel.selected];
}

static void end_preview(Context *context, Screen *screen) {
    (void)screen;
    context->window.previewed = NULL;
}

static const ScreenType THEMES_SCREEN = {DIALOG(build_themes, dialog_input), .update = preview,
                                         .close = end_preview, .choose = choose_theme};

void options_open_themes(Context *context) {
    stack_push(context, &THEMES_SCREEN, NULL)->panel.selected =
        window_chosen_theme(&context->window);
}
