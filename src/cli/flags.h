/* The table of flags, which both the parser and --help read. */
#pragma once

#include "base/text.h"
#include "engine/games/list.h"

enum { MAX_FLAGS = 64 + 2 * GAME_COUNT * MAX_OPTIONS };

typedef enum {
    FLAG_VARIANT,
    FLAG_MODE,
    FLAG_SOURCE,
    FLAG_SETTING,
    FLAG_NEW,
    FLAG_JSON,
    FLAG_NO_SAVE,
    FLAG_NO_DAILY,
    FLAG_TODAY,
    FLAG_NOTATION,
    FLAG_TIME_LIMIT,
    FLAG_JOBS
} FlagKind;

typedef struct {
    char name[24];
    const char *argument; /* its name in the help, in [] if it is optional; NULL if it takes none */
    char letter;
    FlagKind kind;
    int value; /* the Mode or the Source */
    const char *help;
    const char *heading; /* starts a group in the help */
} Flag;

/* Lists every flag, the games' options among them, and returns how many there are. */
int flags_list(Flag flags[MAX_FLAGS]);

/* Adds the text of --help. */
void flags_help(Text *out);
