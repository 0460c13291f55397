#include "engine/variant_spec.h"

bool spec_knows(Span key) {
    return span_is(key, "game") || span_is(key, "draw") || span_is(key, "scoring") ||
           span_is(key, "suits");
}

bool spec_set(VariantSpec *spec, Span key, Span value, Error *error) {
    if (span_is(key, "game")) {
        const Variant *variant = variant_by_game(value);
        if (!variant)
            return error_set(
                error,
                "unknown game '%s'; the games are klondike, freecell, spider, pyramid and tripeaks",
                excerpt_of(value).text);
        spec->rules = variant->rules;
    } else if (span_is(key, "draw")) {
        if (!span_is(value, "1") && !span_is(value, "3"))
            return error_set(error, "draw must be 1 or 3, not '%s'", excerpt_of(value).text);
        spec->draw = value.start[0] - '0';
        spec->options |= OPTION_DRAW;
    } else if (span_is(key, "suits")) {
        if (!span_is(value, "1") && !span_is(value, "2") && !span_is(value, "4"))
            return error_set(error, "suits must be 1, 2 or 4, not '%s'", excerpt_of(value).text);
        spec->suits = value.start[0] - '0';
        spec->options |= OPTION_SUITS;
    } else {
        if (!span_is(value, "standard") && !span_is(value, "vegas"))
            return error_set(error, "scoring must be standard or vegas, not '%s'",
                             excerpt_of(value).text);
        spec->vegas = span_is(value, "vegas");
        spec->options |= OPTION_SCORING;
    }
    return true;
}

static bool has_values(const VariantSpec *spec, unsigned options, const Variant *variant) {
    return (!(options & OPTION_DRAW) || spec->draw == variant->draw) &&
           (!(options & OPTION_SUITS) || spec->suits == variant->suits) &&
           (!(options & OPTION_SCORING) || spec->vegas == variant->vegas);
}

bool spec_fits(const VariantSpec *spec, const Variant *variant) {
    return (!spec->rules || spec->rules == variant->rules) &&
           !(spec->options & ~variant->rules->options) && has_values(spec, spec->options, variant);
}

const Variant *spec_resolve(const VariantSpec *spec, const VariantSpec *defaults,
                            const Variant *last) {
    if (last && !spec->options && spec_fits(spec, last))
        return last;
    VariantSpec game = *spec;
    if (!spec->rules && !spec->options)
        game.rules = defaults->rules;
    for (int i = 0; i < VARIANT_COUNT; i++) {
        const Variant *variant = &VARIANTS[i];
        unsigned open = variant->rules->options & ~spec->options;
        if (spec_fits(&game, variant) && has_values(defaults, open & defaults->options, variant))
            return variant;
    }
    return NULL;
}
