/* A variant asked for in parts, as flags and the config file do. */
#pragma once

#include "base/error.h"
#include "engine/variant.h"

/* A zeroed wish fits every variant. */
typedef struct {
    const Rules *rules;
    unsigned options; /* the OPTION_ bits whose values below were given */
    int draw, suits;
    bool vegas;
} Wish;

/* Whether `key` is "game", "draw", "scoring" or "suits". */
bool wish_knows(Span key);

bool wish_set(Wish *wish, Span key, Span value, Error *error);

/* Whether the variant is of the wished game, and has the wished options. */
bool wish_fits(const Wish *wish, const Variant *variant);

/* The variant that fits `wish`, with open options taken from `defaults`. A wish that gives no
 * option is met by `last`, the variant last played, if that fits. NULL if none fits. */
const Variant *wish_resolve(const Wish *wish, const Wish *defaults, const Variant *last);
