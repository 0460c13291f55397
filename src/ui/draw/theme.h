/* Themes: a colour for each role that painting uses. See solitaire-files(5). */
#pragma once

#include "store/settings.h"

typedef enum {
    ROLE_FELT,
    ROLE_OUTLINE,
    ROLE_CURSOR,
    ROLE_TARGET,
    ROLE_CARD, /* the papers of a card's face, up to ROLE_LANDING */
    ROLE_SHADE,
    ROLE_DEEP_SHADE,
    ROLE_HELD,
    ROLE_HINT,
    ROLE_LANDING,
    ROLE_CLUBS, /* plus the suit */
    ROLE_DIAMONDS,
    ROLE_HEARTS,
    ROLE_SPADES,
    ROLE_COAT,
    ROLE_GOLD,
    ROLE_SKIN,
    ROLE_HAIR,
    ROLE_DARK_HAIR,
    ROLE_BEARD,
    ROLE_BACK,
    ROLE_BACK_SHADE,
    ROLE_PATTERN,
    ROLE_COUNTER,
    ROLE_PANEL,
    ROLE_TEXT, /* the inks of the tones, in their order */
    ROLE_STRONG,
    ROLE_QUIET,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_KEY,
    ROLE_CHOICE,
    ROLE_CHOICE_TEXT,
    ROLE_STAR,
    ROLE_DAY_1, /* the papers of a day, from few stars to many */
    ROLE_DAY_2,
    ROLE_DAY_3,
    ROLE_DAY_TEXT,
    ROLE_COUNT
} Role;

enum { TERMINALS_OWN = -1, MAX_THEMES = 32 };

typedef struct {
    char name[THEME_NAME_SIZE];
    short rich[ROLE_COUNT];  /* 0 to 255, or TERMINALS_OWN */
    short basic[ROLE_COUNT]; /* 0 to 7, or TERMINALS_OWN */
    bool lean;               /* one-line cards and no motion, for slow links */
} Theme;

typedef struct {
    Theme items[MAX_THEMES];
    int count;
} ThemeList;

/* Starts a list with the themes that are compiled in, the default first. */
void themes_init(ThemeList *themes);

/* Adds or replaces the theme of a file called NAME.theme; any other file name is ignored. Roles
 * that the text leaves out are the default theme's. Mistakes add lines to `complaints`. */
void themes_add(ThemeList *themes, const char *file_name, Span text, Text *complaints);

bool theme_is_file_name(const char *file_name);

/* The index of a theme, or -1. */
int themes_find(const ThemeList *themes, const char *name);
