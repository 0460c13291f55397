/* The table of flags, which both the parser and --help read. */
#pragma once

#include "engine/games/list.h"

enum { MAX_FLAGS = 64 + 2 * BUILT_IN_GAMES * MAX_OPTIONS };

/* What the program is run for. */
typedef enum {
    MODE_PLAY,
    MODE_PLAIN,
    MODE_STATS,
    MODE_HISTORY,
    MODE_RESET_STATS,
    MODE_EXPORT,
    MODE_SOLVE,
    MODE_REVIEW,
    MODE_LEARN,
    MODE_TODAY,
    MODE_GAMES,
    MODE_HELP,
    MODE_VERSION
} Mode;

/* Whether the mode only describes the program, so that it needs no file and no other flag. */
static inline bool mode_is_about(Mode mode) {
    return mode == MODE_GAMES || mode == MODE_HELP || mode == MODE_VERSION;
}

/* Where the cards come from. */
typedef enum {
    SOURCE_SAVED,
    SOURCE_NUMBER,
    SOURCE_DAILY,
    SOURCE_PAST,
    SOURCE_CARDS,
    SOURCE_LOAD,
    SOURCE_DEALS
} Source;

/* The flags that are only noted. */
typedef enum { WISH_NEW, WISH_JSON, WISH_NO_SAVE, WISH_NO_DAILY, WISH_TODAY } Wish;

typedef enum {
    FLAG_VARIANT,
    FLAG_MODE,
    FLAG_SOURCE,
    FLAG_SETTING,
    FLAG_WISH,
    FLAG_NOTATION,
    FLAG_TIME_LIMIT,
    FLAG_JOBS
} FlagKind;

typedef struct {
    char name[24];
    const char *argument; /* its name in the help, in [] if it is optional; NULL if it takes none */
    FlagKind kind;
    int value;        /* the Mode, the Source or the Wish */
    const char *help; /* NULL for a game's option, which has its own */
    char letter;
    bool common;          /* in the short help too */
    const char *heading;  /* starts a group in the whole help */
    const Option *option; /* the first game's, if the flag sets one */
} Flag;

/* Lists every flag, the games' options first, and returns how many there are. */
int flags_list(Flag flags[MAX_FLAGS]);
