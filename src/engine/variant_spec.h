/* A variant asked for in parts, as flags and the config file do. */
#pragma once

#include "base/error.h"
#include "engine/variant.h"

/* A zeroed spec fits every variant. */
typedef struct {
    const Rules *rules;
    unsigned options; /* the OPTION_ bits whose values below were given */
    int draw, suits;
    bool vegas;
} VariantSpec;

/* Whether `key` is "game", "draw", "scoring" or "suits". */
bool spec_knows(Span key);

bool spec_set(VariantSpec *spec, Span key, Span value, Error *error);

/* Whether the variant is of the specified game, and has the specified options. */
bool spec_fits(const VariantSpec *spec, const Variant *variant);

/* The variant that fits `spec`, with open options taken from `defaults`. A spec that gives no
 * option is met by `last`, the variant last played, if that fits. NULL if none fits. */
const Variant *spec_resolve(const VariantSpec *spec, const VariantSpec *defaults,
                            const Variant *last);
