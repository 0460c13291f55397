/* The command line. */
#pragma once

#include "cli/flags.h"
#include "engine/standard_notation.h"
#include "engine/variant_spec.h"
#include "store/settings.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    Mode mode;
    VariantSpec spec;
    Settings settings;
    Source source;
    const char *source_text; /* the flag's value: a number, a date, cards or a file's path */
    bool fresh, json, no_save, no_daily;
    bool today;    /* with --json, the mode is MODE_TODAY; else play opens on Today */
    bool plain;    /* with --stats, the mode is MODE_STATS; else MODE_PLAIN */
    bool all_help; /* --help=all */
    Notation notation;
    double time_limit; /* in seconds */
    int jobs;
} Options;

/* With --ascii or --json, the process speaks English from here on. */
void options_limit_language(int argc, char **argv);

bool options_parse(int argc, char **argv, Options *options, Error *error);
