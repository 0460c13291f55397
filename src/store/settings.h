/* A layer of choices. The config, the menu and the flags each make one, and later layers win. */
#pragma once

#include "engine/deal.h"
#include "engine/games/list.h"

enum { THEME_NAME_SIZE = 32 };

typedef enum {
    SWITCH_WINNABLE,
    SWITCH_CLOCK,
    SWITCH_ANIMATION,
    SWITCH_MOUSE,
    SWITCH_ASCII,
    SWITCH_PICTURES,
    SWITCH_SCORE,
    SWITCH_ONE_TAP,
    SWITCH_LIGHT,    /* that shows whether the game can still be won */
    SWITCH_AUTOPLAY, /* one for each game: see settings_autoplay_switch */
    SWITCH_COUNT = SWITCH_AUTOPLAY + MAX_GAMES
} Switch;

typedef enum { TOGGLE_UNSET, TOGGLE_OFF, TOGGLE_ON } Toggle;

/* A zeroed layer chooses nothing. */
typedef struct {
    Variant variant; /* last played */
    char theme[THEME_NAME_SIZE];
    Level level;
    Toggle switches[SWITCH_COUNT];
} Settings;

/* The bottom layer, which chooses all but the variant. */
Settings settings_builtin(void);

Switch settings_autoplay_switch(const Rules *rules);

static inline bool settings_on(const Settings *settings, Switch which) {
    return settings->switches[which] == TOGGLE_ON;
}

/* Copies into `settings` each choice that `layer` makes. */
void settings_overlay(Settings *settings, const Settings *layer);

/* Checks a theme's name, and writes it in lower case. */
bool settings_theme_name(Span text, char name[THEME_NAME_SIZE], Error *error);

/* Sets "theme", "level", "variant", a switch, "autoplay" or "autoplay-GAME". */
bool settings_set(Settings *settings, Span key, Span value, Error *error);

/* Adds a line for each choice made. */
void settings_format(const Settings *settings, Text *out);
