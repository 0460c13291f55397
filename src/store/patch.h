/* What this copy of the program has changed. Saving lays that over the file as it is by then, so
 * copies that run side by side lose nothing of each other's. */
#pragma once

#include "store/state.h"

typedef struct {
    Variant variant;
    Result result;
    Text history_line;
} EndedGame;

/* What would be lost with a patch, from least to most. */
typedef enum {
    STAKE_NOTHING, /* less than a second of the clock */
    STAKE_CHOICE,  /* a setting, a deal, a hint, the clock or the day's reminder */
    STAKE_MOVES,   /* a move or a result */
} Stake;

/* Zeroed, it changes nothing. */
typedef struct {
    State chosen; /* its settings, its recent games, its games and the slots to resume */
    EndedGame *ended;
    int ended_count;
    bool clears_stats, clears_history; /* before any game is counted */
    Stake stake;
} Patch;

/* For an empty patch. A result with a rating is of a game that is counted already, and only adds
 * that. */
void patch_add_ended(Patch *patch, const Record *game, const Result *result);

/* A game that the state has counted already is not counted again. */
void patch_apply(const Patch *patch, State *state);

/* Leaves `later` empty. */
void patch_append(Patch *patch, Patch *later);

/* Gives way to the games that other copies have moved on. */
void patch_yield(Patch *patch, const State *moved_on);

void patch_free(Patch *patch);
