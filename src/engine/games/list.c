#include "engine/games/list.h"

#define DECLARE(name) extern const Rules name##_RULES;
#define ADDRESS(name) &name##_RULES,

EACH_GAME(DECLARE)

const Rules *const GAMES[GAME_COUNT] = {EACH_GAME(ADDRESS)};

int games_index(const Rules *rules) {
    int game = 0;
    while (GAMES[game] != rules)
        game++;
    return game;
}

const Rules *games_find(Span name) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (span_is(name, GAMES[game]->name))
            return GAMES[game];
    return NULL;
}

bool variant_next(Variant *variant) {
    const Rules *rules = variant->rules;
    for (int option = MAX_OPTIONS - 1; rules && option >= 0; option--) {
        int next = variant->choices[option] + 1;
        if (variant_offers(variant, option) &&
            next < option_choice_count(&rules->options[option])) {
            *variant = variant_with(variant, option, next);
            return true;
        }
        variant->choices[option] = 0;
    }
    int game = rules ? games_index(rules) + 1 : 0;
    *variant = game < GAME_COUNT ? variant_default(GAMES[game]) : (Variant){0};
    return game < GAME_COUNT;
}

Variant variant_by_id(Span id) {
    Variant variant = {0};
    while (variant_next(&variant) && !span_is(id, variant.id))
        continue;
    return variant;
}
