#include "engine/wish.h"

bool wish_knows(Span key) {
    return span_is(key, "game") || span_is(key, "draw") || span_is(key, "scoring") ||
           span_is(key, "suits");
}

bool wish_set(Wish *wish, Span key, Span value, Error *error) {
    if (span_is(key, "game")) {
        const Variant *variant = variant_by_game(value);
        if (!variant)
            return error_set(
                error,
                "unknown game '%s'; the games are klondike, freecell, spider, pyramid and tripeaks",
                excerpt_of(value).text);
        wish->rules = variant->rules;
    } else if (span_is(key, "draw")) {
        if (!span_is(value, "1") && !span_is(value, "3"))
            return error_set(error, "draw must be 1 or 3, not '%s'", excerpt_of(value).text);
        wish->draw = value.start[0] - '0';
        wish->options |= OPTION_DRAW;
    } else if (span_is(key, "suits")) {
        if (!span_is(value, "1") && !span_is(value, "2") && !span_is(value, "4"))
            return error_set(error, "suits must be 1, 2 or 4, not '%s'", excerpt_of(value).text);
        wish->suits = value.start[0] - '0';
        wish->options |= OPTION_SUITS;
    } else {
        if (!span_is(value, "standard") && !span_is(value, "vegas"))
            return error_set(error, "scoring must be standard or vegas, not '%s'",
                             excerpt_of(value).text);
        wish->vegas = span_is(value, "vegas");
        wish->options |= OPTION_SCORING;
    }
    return true;
}

static bool has_values(const Wish *wish, unsigned options, const Variant *variant) {
    return (!(options & OPTION_DRAW) || wish->draw == variant->draw) &&
           (!(options & OPTION_SUITS) || wish->suits == variant->suits) &&
           (!(options & OPTION_SCORING) || wish->vegas == variant->vegas);
}

bool wish_fits(const Wish *wish, const Variant *variant) {
    return (!wish->rules || wish->rules == variant->rules) &&
           !(wish->options & ~variant->rules->options) && has_values(wish, wish->options, variant);
}

const Variant *wish_resolve(const Wish *wish, const Wish *defaults, const Variant *last) {
    if (last && !wish->options && wish_fits(wish, last))
        return last;
    Wish game = *wish;
    if (!wish->rules && !wish->options)
        game.rules = defaults->rules;
    for (int i = 0; i < VARIANT_COUNT; i++) {
        const Variant *variant = &VARIANTS[i];
        unsigned open = variant->rules->options & ~wish->options;
        if (wish_fits(&game, variant) && has_values(defaults, open & defaults->options, variant))
            return variant;
    }
    return NULL;
}
