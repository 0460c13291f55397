/* All that the state file holds. */
#pragma once

#include "engine/record.h"
#include "store/calendar.h"
#include "store/settings.h"
#include "store/stats.h"

/* A variant has two games, so that the daily deal costs no other. */
typedef enum { SLOT_USUAL, SLOT_DAILY, SLOT_COUNT } SaveSlot;

static inline SaveSlot slot_of(const Record *game) {
    return game->day ? SLOT_DAILY : SLOT_USUAL;
}

/* What is kept for one variant. */
typedef struct {
    Variant variant;
    Record games[SLOT_COUNT];
    Toggle resume_daily; /* it was played last */
    Stats stats;
    Calendar calendar;
} Section;

/* A zeroed state is empty. */
typedef struct {
    Settings settings;
    Variant recent[MAX_GAMES]; /* latest first, one for each game that has been played */
    int recent_count;
    int reminded; /* the day on which the player was last told of its deals */
    Section *sections;
    int section_count;
    Text unfiled;      /* lines for the history: see history.h */
    Text absent_games; /* the settings and sections of games whose files have gone or changed, to be
                          written back as they are */
} State;

/* An empty section if the state has none for the variant. */
const Section *state_find(const State *state, const Variant *variant);

/* Adds the section if need be, which moves the others. */
Section *state_section(State *state, const Variant *variant);

/* Puts a variant first among the recent ones, in place of any other of its game. */
void state_note_recent(State *state, Variant variant);

/* `copy` must be empty. */
void state_copy(State *copy, const State *state);

/* Leaves the state empty. */
void state_free(State *state);
