/* Every game: the built-in ones, and then the player's own. This list is the one thing in the
 * engine that changes, and only at the start, before there is another thread. */
#pragma once

#include "engine/games/game_file.h"

enum { BUILT_IN_GAMES = 20, MAX_OWN_GAMES = 32, MAX_GAMES = BUILT_IN_GAMES + MAX_OWN_GAMES };

/* The first games, whose tables a board may be taken for when it names no game. This never grows,
 * so that no board changes its meaning. */
enum { GAMES_KNOWN_BY_SHAPE = 9 };

/* In the order in which each group lists them. The first is the one that a newcomer gets. */
extern const Rules *GAMES[MAX_GAMES];
extern int GAME_COUNT;

/* Lists the built-in games. Call it once, before anything else. */
void games_list_built_in(void);

/* Adds the game of a file NAME.game, and gives its rules. Otherwise adds to `complaints`, and gives
 * NULL. The game's id is its name and a hash of its rules, so what is saved belongs to those. */
Rules *games_add(const char *file_name, Span text, Text *complaints);

int games_index(const Rules *rules);

/* Ignores case. NULL for an unknown name. */
const Rules *games_find(Span name);

/* Steps through every variant of every game, each game's default first, starting from no variant.
 * False at the end: for (Variant each = {0}; variant_next(&each);) */
bool variant_next(Variant *variant);

/* Ignores case. No variant if the id is unknown. */
Variant variant_by_id(Span id);

/* If an unknown id is that of some player's own game, says which file it needs. Otherwise leaves
 * the error as it is. Returns false. */
bool games_explain_unknown(Span id, Error *error);
