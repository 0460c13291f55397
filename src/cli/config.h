/* The player's config file and themes, which are only ever read. See solitaire-files(5). */
#pragma once

#include "engine/variant_spec.h"
#include "ui/ui.h"

typedef struct {
    VariantSpec defaults;
    Settings settings;
    Preferences preferences;
} Config;

/* A config with nothing changed. */
void config_init(Config *config);
void config_free(Config *config);

/* Applies a config's text. A mistake is passed over, with a complaint that names its line. */
void config_read(Config *config, Span text);

/* Applies the files under XDG_CONFIG_HOME, if there are any. */
void config_load(Config *config);

/* Fails, listing the themes that there are, if `name` is not one of them. */
bool config_check_theme(const Config *config, const char *name, Error *error);
