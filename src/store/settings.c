#include "store/settings.h"

#include "base/language.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *name;
    bool on; /* by default */
} SWITCHES[SWITCH_AUTOPLAY] = {
    [SWITCH_WINNABLE] = {"winnable", false},  [SWITCH_CLOCK] = {"clock", true},
    [SWITCH_ANIMATION] = {"animation", true}, [SWITCH_MOUSE] = {"mouse", true},
    [SWITCH_ASCII] = {"ascii", false},        [SWITCH_PICTURES] = {"pictures", true},
    [SWITCH_SCORE] = {"score", true},         [SWITCH_ONE_TAP] = {"one-tap", false},
    [SWITCH_LIGHT] = {"win-light", false},
};

static Toggle toggle_of(bool on) {
    return on ? TOGGLE_ON : TOGGLE_OFF;
}

Switch settings_autoplay_switch(const Rules *rules) {
    return (Switch)(SWITCH_AUTOPLAY + games_index(rules));
}

Settings settings_builtin(void) {
    Settings settings = {.theme = "felt", .level = LEVEL_ANY};
    for (int which = 0; which < SWITCH_AUTOPLAY; which++)
        settings.switches[which] = toggle_of(SWITCHES[which].on);
    for (int game = 0; game < GAME_COUNT; game++)
        settings.switches[SWITCH_AUTOPLAY + game] = toggle_of(GAMES[game]->autoplay);
    return settings;
}

void settings_overlay(Settings *settings, const Settings *layer) {
    if (layer->variant.rules)
        settings->variant = layer->variant;
    if (layer->level)
        settings->level = layer->level;
    if (layer->theme[0])
        memcpy(settings->theme, layer->theme, sizeof settings->theme);
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (layer->switches[i] != TOGGLE_UNSET)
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
            error, _("'%s' is not a theme's name, which is up to %d letters, digits and hyphens"),
            excerpt_of(text).text, THEME_NAME_SIZE - 1);
    memcpy(name, theme, sizeof theme);
    return true;
}

static bool names_switch(Span key, int which) {
    if (which < SWITCH_AUTOPLAY)
        return span_is(key, SWITCHES[which].name);
    return span_is(key, "autoplay") || (span_take_prefix(&key, "autoplay-") &&
                                        span_is(key, GAMES[which - SWITCH_AUTOPLAY]->name));
}

static bool set_level(Settings *settings, Span value, Error *error) {
    int level = span_among(value, LEVEL_NAMES, LEVEL_COUNT);
    if (level >= LEVEL_ANY)
        return (settings->level = (Level)level);
    /* TRANSLATORS: leave level, any, easy, medium and hard as they are typed. */
    return error_set(error, _("level must be any, easy, medium or hard, not '%s'"),
                     excerpt_of(value).text);
}

bool settings_set(Settings *settings, Span key, Span value, Error *error) {
    if (span_is(key, "theme"))
        return settings_theme_name(value, settings->theme, error);
    if (span_is(key, "level"))
        return set_level(settings, value, error);
    if (span_is(key, "variant")) {
        if (!variant_by_id(value).rules)
            return error_set(error, _("unknown variant '%s'"), excerpt_of(value).text);
        settings->variant = variant_by_id(value);
        return true;
    }
    bool on, known = false;
    for (int which = 0; which < SWITCH_AUTOPLAY + GAME_COUNT; which++) {
        if (!names_switch(key, which))
            continue;
        if (!span_to_bool(value, &on))
            /* TRANSLATORS: leave yes and no as they are typed. */
            return error_set(error, _("%s must be yes or no, not '%s'"), excerpt_of(key).text,
                             excerpt_of(value).text);
        settings->switches[which] = toggle_of(on);
        known = true;
    }
    return known || error_set(error, _("unknown setting '%s'"), excerpt_of(key).text);
}

void settings_format(const Settings *settings, Text *out) {
    if (settings->variant.rules)
        text_addf(out, "variant %s\n", settings->variant.id);
    if (settings->theme[0])
        text_addf(out, "theme %s\n", settings->theme);
    if (settings->level)
        text_addf(out, "level %s\n", LEVEL_NAMES[settings->level]);
    for (int i = 0; i < SWITCH_COUNT; i++) {
        if (settings->switches[i] == TOGGLE_UNSET)
            continue;
        if (i < SWITCH_AUTOPLAY)
            text_add(out, SWITCHES[i].name);
        else
            text_addf(out, "autoplay-%s", GAMES[i - SWITCH_AUTOPLAY]->name);
        text_add(out, settings_on(settings, (Switch)i) ? " yes\n" : " no\n");
    }
}
