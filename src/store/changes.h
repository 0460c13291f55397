/* What this copy of the program has changed. Saving lays that over the file as it is by then, so
 * copies that run side by side lose nothing of each other's. */
#pragma once

#include "store/state.h"

typedef struct {
    Variant variant;
    Result result;
    Text history_line;
} EndedGame;

/* Zeroed, it changes nothing. */
typedef struct {
    State chosen; /* its settings, its games and the slots to resume */
    EndedGame *ended;
    int ended_count;
    bool clears_stats, clears_history; /* before any game is counted */
    bool has_moves;                    /* more than a choice or the clock would be lost with it */
} Changes;

void changes_add_ended(Changes *changes, const Record *game, const Result *result);

/* A game that the state has counted already is not counted again. */
void changes_apply(const Changes *changes, State *state);

/* Leaves `later` empty. */
void changes_append(Changes *changes, Changes *later);

/* Gives way to the games that other copies have moved on. */
void changes_yield(Changes *changes, const State *moved_on);

void changes_free(Changes *changes);
