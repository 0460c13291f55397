/* A game that builds in its columns, read from a few lines of text. solitaire-files(5) has the
 * format. */
#pragma once

#include "base/error.h"
#include "engine/rules.h"

enum { GAME_NAME_SIZE = 31, RULES_HASH_DIGITS = 8 };

/* It points into itself, so it is never copied. */
typedef struct {
    Rules rules;
    Building building;
    Pile piles[MAX_PILES];
    char name[GAME_NAME_SIZE], title[100], summary[400];
} GameFile;

/* For `like`: the game of that name, or NULL. */
typedef const Rules *GameFinder(Span name);

/* Fills in all but the name, which the caller has set. On failure, adds lines to `complaints` that
 * start with `origin` and the line at fault. */
bool game_file_read(GameFile *game, Span text, const char *origin, GameFinder *find,
                    Text *complaints);

/* Equal for two files if their games are played alike. Saved games depend on every detail of it. */
uint32_t game_file_hash(const GameFile *game);
