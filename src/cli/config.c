#include "cli/config.h"

#include "base/language.h"
#include "base/pairs.h"
#include "os/files.h"

enum { MAX_CONFIG_BYTES = 64 << 10 };

void config_init(Config *config) {
    *config = (Config){.preferences.keymap = keymap_default()};
    themes_init(&config->preferences.themes);
}

void config_free(Config *config) {
    text_free(&config->preferences.complaints);
}

bool config_check_theme(const Config *config, const char *name, Error *error) {
    const ThemeList *themes = &config->preferences.themes;
    if (themes_find(themes, name) >= 0)
        return true;
    Text names = {0};
    for (int i = 0; i < themes->count; i++)
        text_addf(&names, "%s%s", i ? ", " : "", themes->items[i].name);
    error_set(error, _("unknown theme '%s'; the themes are %s"), name, text_string(&names));
    text_free(&names);
    return false;
}

/* "bind h = left" arrives with the key in `words`, and "bind h left" with it in `value`. */
static bool read_binding(Keymap *keymap, Span words, Span value, Error *error) {
    Span key = span_trim(words);
    if (key.length == 0)
        span_next_word(&value, &key);
    return keymap_bind(keymap, key, span_trim(value), error);
}

static bool read_pair(void *context, Span key, Span value, Error *error) {
    Config *config = context;
    Span words = key, first;
    if (span_next_word(&words, &first) && span_is(first, "bind"))
        return read_binding(&config->preferences.keymap, words, value, error);
    if (span_is(key, "keys"))
        return keymap_use_set(&config->preferences.keymap, value, error);
    if (spec_knows(key))
        return spec_set(&config->defaults, key, value, error);
    Settings choice = {0};
    if (!settings_set(&choice, key, value, error) ||
        (choice.theme[0] && !config_check_theme(config, choice.theme, error)))
        return false;
    settings_overlay(&config->settings, &choice);
    return true;
}

void config_read(Config *config, Span text) {
    pairs_read(text, "config", read_pair, config, &config->preferences.complaints);
}

static bool locate(const char *name, Text *path) {
    return file_xdg_path("XDG_CONFIG_HOME", ".config", name, path);
}

/* A file that is missing is no mistake. */
static bool fetch(Config *config, const char *name, Text *text) {
    Text path = {0};
    Error error;
    ReadResult result = locate(name, &path)
                            ? file_read_text(path.bytes, MAX_CONFIG_BYTES, text, &error)
                            : READ_MISSING;
    if (result == READ_FAILED) {
        error_prefix(&error, _("cannot read %s: "), path.bytes);
        text_line(&config->preferences.complaints, error.message);
    }
    text_free(&path);
    return result == READ_OK;
}

static void load_theme(Config *config, const char *folder, const char *file_name) {
    Text name = {0}, text = {0};
    text_addf(&name, "%s%s", folder, file_name);
    if (theme_is_file_name(file_name) && fetch(config, name.bytes, &text))
        themes_add(&config->preferences.themes, file_name, text_span(&text),
                   &config->preferences.complaints);
    text_free(&name);
    text_free(&text);
}

static void load_theme_beside(void *config, const char *file_name) {
    load_theme(config, "", file_name);
}

static void load_theme_in_folder(void *config, const char *file_name) {
    load_theme(config, "themes/", file_name);
}

void config_load(Config *config) {
    Text text = {0};
    if (locate("", &text))
        folder_list(text.bytes, load_theme_beside, config);
    if (locate("themes", &text))
        folder_list(text.bytes, load_theme_in_folder, config);
    if (fetch(config, "config", &text))
        config_read(config, text_span(&text));
    text_free(&text);
}
