#include "ui/window.h"

int window_chosen_theme(const Window *window) {
    return max_int(themes_find(&window->preferences->themes, window->settings->theme), 0);
}

Look window_look(const Window *window) {
    const Theme *chosen = &window->preferences->themes.items[window_chosen_theme(window)];
    return look_of(window->previewed ? window->previewed : chosen, window->depth, window->glyphs,
                   window->settings);
}

bool window_allows_motion(const Window *window) {
    return settings_on(window->settings, SWITCH_ANIMATION) && !window_look(window).theme->lean;
}

Scene window_scene(const Window *window, const Variant *variant, const View *view) {
    Viewport viewport = {.width = window->width,
                         .height = window->height,
                         .lean = window_look(window).theme->lean,
                         .focus_pile = NO_PILE,
                         .display_only = true};
    return (Scene){.variant = variant,
                   .view = *view,
                   .viewport = viewport,
                   .keymap = &window->preferences->keymap,
                   .cursor = NO_PICK,
                   .held = NO_PICK,
                   .movable = NO_PICK,
                   .hint_from = NO_PICK,
                   .hint_to = NO_PICK,
                   .airborne = NO_PICK};
}

PileLabels window_pile_labels(const Window *window, const Rules *rules) {
    PileLabels labels = {0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        KeyName key = window_key(window, action_for_pile(rules, pile));
        if (!key.text[1])
            labels.of[pile] = key.text[0];
    }
    return labels;
}
