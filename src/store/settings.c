#include "store/settings.h"

#include <ctype.h>
#include <string.h>

static const char *const SWITCH_NAMES[SWITCH_AUTOPLAY] = {"winnable", "clock", "animation", "mouse",
                                                          "ascii"};

static Choice choice_of(bool on) {
    return on ? CHOICE_ON : CHOICE_OFF;
}

Switch settings_autoplay_switch(const Rules *rules) {
    return (Switch)(SWITCH_AUTOPLAY + variant_index(variant_by_game(span_of(rules->name))));
}

Settings settings_builtin(void) {
    Settings settings = {.theme = "felt",
                         .switches = {CHOICE_OFF, CHOICE_ON, CHOICE_ON, CHOICE_ON, CHOICE_OFF}};
    for (int i = 0; i < VARIANT_COUNT; i++)
        settings.switches[settings_autoplay_switch(VARIANTS[i].rules)] =
            choice_of(VARIANTS[i].rules->autoplay);
    return settings;
}

void settings_overlay(Settings *settings, const Settings *layer) {
    if (layer->variant)
        settings->variant = layer->variant;
    if (layer->theme[0])
        memcpy(settings->theme, layer->theme, sizeof settings->theme);
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (layer->switches[i] != CHOICE_NONE)
            settings->switches[i] = layer->switches[i];
}

bool settings_theme_name(Span text, char name[THEME_NAME_SIZE], Error *error) {
    char theme[THEME_NAME_SIZE] = {0};
    bool valid = text.length > 0 && text.length < sizeof theme;
    for (size_t i = 0; valid && i < text.length; i++) {
        int c = (unsigned char)text.start[i];
        valid = c < 0x80 && (isalnum(c) || c == '-' || c == '_');
        theme[i] = (char)tolower(c);
    }
    if (!valid)
        return error_set(
            error, "'%s' is not a theme's name, which is up to %d letters, digits and hyphens",
            excerpt_of(text).text, THEME_NAME_SIZE - 1);
    memcpy(name, theme, sizeof theme);
    return true;
}

/* A bit for each switch that `key` names. */
static unsigned switches_named(Span key) {
    unsigned named = 0;
    for (int i = 0; i < SWITCH_AUTOPLAY; i++)
        named |= (unsigned)span_is(key, SWITCH_NAMES[i]) << i;
    for (int i = 0; i < VARIANT_COUNT; i++) {
        Span game = key;
        if (span_is(key, "autoplay") ||
            (span_take_prefix(&game, "autoplay-") && span_is(game, VARIANTS[i].rules->name)))
            named |= 1U << settings_autoplay_switch(VARIANTS[i].rules);
    }
    return named;
}

bool settings_set(Settings *settings, Span key, Span value, Error *error) {
    if (span_is(key, "theme"))
        return settings_theme_name(value, settings->theme, error);
    if (span_is(key, "variant")) {
        if (!variant_by_id(value))
            return error_set(error, "unknown variant '%s'", excerpt_of(value).text);
        settings->variant = variant_by_id(value);
        return true;
    }
    unsigned named = switches_named(key);
    bool on;
    if (!named)
        return error_set(error, "unknown setting '%s'", excerpt_of(key).text);
    if (!span_to_bool(value, &on))
        return error_set(error, "%s must be yes or no, not '%s'", excerpt_of(key).text,
                         excerpt_of(value).text);
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (named >> i & 1)
            settings->switches[i] = choice_of(on);
    return true;
}

void settings_format(const Settings *settings, Text *out) {
    if (settings->variant)
        text_addf(out, "variant %s\n", settings->variant->id);
    if (settings->theme[0])
        text_addf(out, "theme %s\n", settings->theme);
    for (int i = 0; i < SWITCH_COUNT; i++) {
        if (settings->switches[i] == CHOICE_NONE)
            continue;
        if (i < SWITCH_AUTOPLAY)
            text_add(out, SWITCH_NAMES[i]);
        else
            text_addf(out, "autoplay-%s", VARIANTS[i - SWITCH_AUTOPLAY].rules->name);
        text_add(out, settings_on(settings, (Switch)i) ? " yes\n" : " no\n");
    }
}
