/* The window that the game is shown in: its size, what its terminal can draw, and the player's keys
 * and theme. */
#pragma once

#include "app/phrases.h"
#include "ui/table/table_art.h"

/* From this width on, the bars have room for whole words. */
enum { ROOMY_WIDTH = 64 };

/* What the config gives the display. */
typedef struct {
    Keymap keymap;
    ThemeList themes;
    Text complaints; /* about the config and the themes, one a line */
} Preferences;

typedef struct {
    const Preferences *preferences;
    const Settings *settings;
    const Theme *previewed; /* in place of the chosen theme, or NULL */
    ColourDepth depth;
    Repertoire glyphs;
    bool quick_link; /* frames arrive fast enough for a glide */
    int width, height;
} Window;

static inline bool window_fits(const Window *window) {
    return window->width >= MIN_WIDTH && window->height >= MIN_HEIGHT;
}

static inline KeyName window_key(const Window *window, Action action) {
    return keymap_key_name(&window->preferences->keymap, action);
}

/* The index of the chosen theme, or of the default if that one no longer exists. */
int window_chosen_theme(const Window *window);

Look window_look(const Window *window);

/* Whether the settings and the theme allow anything to move. */
bool window_allows_motion(const Window *window);

/* Any position of any game, with no marks, ready for table_art_paint. */
Scene window_scene(const Window *window, const Variant *variant, const View *view);

/* The keys that the table shows beside a game's piles, for phrase_move. */
PileLabels window_pile_labels(const Window *window, const Rules *rules);
