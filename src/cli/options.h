/* The command line. */
#pragma once

#include "engine/standard_notation.h"
#include "engine/variant_spec.h"
#include "store/settings.h"

enum { EXIT_USAGE = 2 };

typedef enum {
    MODE_PLAY,
    MODE_PLAIN,
    MODE_STATS,
    MODE_HISTORY,
    MODE_RESET_STATS,
    MODE_EXPORT,
    MODE_SOLVE,
    MODE_REVIEW,
    MODE_TODAY,
    MODE_HELP,
    MODE_VERSION
} Mode;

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

typedef struct {
    Mode mode;
    VariantSpec spec;
    Settings settings;
    Source source;
    const char *source_text; /* the flag's value: a number, a date, cards or a file's path */
    bool fresh, json, no_save, no_daily;
    bool today;    /* with --json, the mode is MODE_TODAY; else play opens on Today */
    bool all_help; /* --help=all */
    Notation notation;
    double time_limit; /* in seconds */
    int jobs;
} Options;

bool options_parse(int argc, char **argv, Options *options, Error *error);
