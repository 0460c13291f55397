#include "ui/draw/theme.h"

#include "base/embedded.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/pairs.h"

#include <string.h>

static const char SUFFIX[] = ".theme";

static const char *const ROLE_NAMES[ROLE_COUNT] = {
    "felt",       "outline", "cursor",   "target", "card",        "shade",  "deep-shade",
    "held",       "hint",    "landing",  "clubs",  "diamonds",    "hearts", "spades",
    "coat",       "gold",    "skin",     "hair",   "dark-hair",   "beard",  "back",
    "back-shade", "pattern", "counter",  "panel",  "text",        "strong", "quiet",
    "good",       "bad",     "key",      "choice", "choice-text", "star",   "day-1",
    "day-2",      "day-3",   "day-text",
};

/* From TERMINALS_OWN on. */
static const char *const COLOUR_NAMES[] = {"default", "black",   "red",  "green", "yellow",
                                           "blue",    "magenta", "cyan", "white"};

static bool named_colour(Span word, short *colour) {
    int index = span_among(word, COLOUR_NAMES, COUNT_OF(COLOUR_NAMES));
    *colour = (short)(TERMINALS_OWN + index);
    return index >= 0;
}

/* "22 green", or either alone: a name then serves both kinds of terminal. */
static bool set_colour(Theme *theme, int role, Span value) {
    Span first, second;
    int64_t number;
    short rich, basic = theme->basic[role];
    span_next_word(&value, &first);
    if (span_to_number(first, 0, UINT8_MAX, &number))
        rich = (short)number;
    else if (named_colour(first, &rich))
        basic = rich;
    else
        return false;
    if ((span_next_word(&value, &second) && !named_colour(second, &basic)) ||
        span_next_word(&value, &second))
        return false;
    theme->rich[role] = rich;
    theme->basic[role] = basic;
    return true;
}

static bool read_pair(void *context, Span key, Span value, Error *error) {
    Theme *theme = context;
    if (span_is(key, "lean"))
        return span_to_bool(value, &theme->lean) || error_set(error, _("lean must be yes or no"));
    int role = span_among(key, ROLE_NAMES, ROLE_COUNT);
    if (role < 0)
        return error_set(error, _("unknown role '%s'"), excerpt_of(key).text);
    /* TRANSLATORS: The names of colours stay English. */
    return set_colour(theme, role, value) ||
           error_set(
               error,
               _("'%s' is not a colour such as '22 green': 0 to 255, then one of the 8 names"),
               excerpt_of(value).text);
}

/* A theme with a hint of its own may have inks that cannot be read on the default's landing. */
static void borrow_landing(Theme *theme, const Theme *usual) {
    if (theme->rich[ROLE_LANDING] == usual->rich[ROLE_LANDING] &&
        theme->rich[ROLE_HINT] != usual->rich[ROLE_HINT]) {
        theme->rich[ROLE_LANDING] = theme->rich[ROLE_HINT];
        theme->basic[ROLE_LANDING] = theme->basic[ROLE_HINT];
    }
}

bool theme_is_file_name(const char *file_name) {
    const char *dot = strrchr(file_name, '.');
    return dot && file_name[0] != '.' && span_is(span_of(dot), SUFFIX);
}

void themes_add(ThemeList *themes, const char *file_name, Span text, Text *complaints) {
    if (!theme_is_file_name(file_name))
        return;
    char name[THEME_NAME_SIZE] = "";
    Error error;
    bool valid =
        settings_theme_name((Span){file_name, strlen(file_name) - strlen(SUFFIX)}, name, &error);
    int index = themes_find(themes, name);
    if (valid && index < 0 && themes->count == MAX_THEMES)
        valid = error_set(&error, _("%s is left out: there can be at most %d themes"), file_name,
                          MAX_THEMES);
    if (!valid) {
        text_line(complaints, error.message);
        return;
    }
    Theme theme = themes->count ? themes->items[0] : (Theme){0};
    memcpy(theme.name, name, sizeof theme.name);
    pairs_read(text, file_name, read_pair, &theme, complaints);
    if (themes->count)
        borrow_landing(&theme, &themes->items[0]);
    themes->items[index < 0 ? themes->count++ : index] = theme;
}

static void add_embedded(ThemeList *themes, const char *path) {
    Text complaints = {0}; /* a test sees to it that there are none */
    themes_add(themes, strrchr(path, '/') + 1, span_of(embedded_text(path)), &complaints);
    text_free(&complaints);
}

void themes_init(ThemeList *themes) {
    static const char DEFAULT[] = "themes/felt.theme";
    themes->count = 0;
    add_embedded(themes, DEFAULT);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++)
        if (theme_is_file_name(file->path) && strcmp(file->path, DEFAULT) != 0)
            add_embedded(themes, file->path);
}

int themes_find(const ThemeList *themes, const char *name) {
    for (int i = 0; i < themes->count; i++)
        if (strcmp(themes->items[i].name, name) == 0)
            return i;
    return -1;
}
