/* A variant asked for in parts, as flags and the config file do. */
#pragma once

#include "base/error.h"
#include "engine/games/list.h"

/* A zeroed spec fits every variant. */
typedef struct {
    const Rules *rules;
    struct {
        const char *option, *choice; /* their names */
    } given[BUILT_IN_GAMES * MAX_OPTIONS];
    int given_count;
} VariantSpec;

/* Whether `key` is "game" or an option of any game. */
bool spec_knows(Span key);

/* `key` must be known. A variant's id as the "game" also gives the options that it spells out. */
bool spec_set(VariantSpec *spec, Span key, Span value, Error *error);

/* Takes a game's name, or else a variant's id, which settles every option. Call it last. */
bool spec_name(VariantSpec *spec, Span name, Error *error);

/* Whether the variant is of the specified game, and has the specified options. */
bool spec_fits(const VariantSpec *spec, const Variant *variant);

/* False if no variant fits, with an error that says why. */
bool spec_check(const VariantSpec *spec, Error *error);

/* The variant that fits `spec`, with open options taken from `defaults`. `last` is the variant last
 * played, or none: it meets a spec that gives no option, and its game one that names no game. No
 * variant if none fits. */
Variant spec_resolve(const VariantSpec *spec, const VariantSpec *defaults, const Variant *last);

/* The variant with its house rules as `defaults` has them, and its other options kept. */
Variant spec_reset_house_rules(const Variant *variant, const VariantSpec *defaults);

/* The game's option of that name, as an index, or -1. */
int spec_find_option(const Rules *rules, Span name);
