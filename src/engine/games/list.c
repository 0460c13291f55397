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
