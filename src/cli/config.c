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
    return error_set(error, _("unknown theme '%s'; the themes are %s"), name,
                     phrase_from(&names).text);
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

/* A file that is missing is no mistake. */
static bool fetch(Config *config, const char *path, Text *text) {
    Error error;
    ReadResult result = file_read_text(path, MAX_CONFIG_BYTES, text, &error);
    if (result == READ_FAILED) {
        error_prefix(&error, _("cannot read %s: "), path);
        text_line(&config->preferences.complaints, error.message);
    }
    return result == READ_OK;
}

static void load_theme(void *context, const char *path, const char *file_name) {
    Config *config = context;
    Text text = {0};
    if (theme_is_file_name(file_name) && fetch(config, path, &text))
        themes_add(&config->preferences.themes, file_name, text_span(&text),
                   &config->preferences.complaints);
    text_free(&text);
}

void config_load(Config *config) {
    Text text = {0};
    folder_list(file_config_path("").text, load_theme, config);
    folder_list(file_config_path("themes/").text, load_theme, config);
    if (fetch(config, file_config_path("config").text, &text))
        config_read(config, text_span(&text));
    text_free(&text);
}
