/* What the flags, the config and the state file come to, taken together. */
#pragma once

#include "cli/config.h"
#include "cli/options.h"

typedef struct {
    const Options *options;
    Config config;
    Text state_path; /* empty with --no-save, or if there is no home */
    Store store;     /* as read; it writes nothing */
    bool store_readable;
    bool utf8;
    Settings settings;
    Opening opening;
} Launch;

/* Reads everything and changes nothing. False for bad input. Close the launch either way. */
bool launch_open(Launch *launch, const Options *options, Error *error);
void launch_close(Launch *launch);

/* NULL if there is no state file to use. */
const char *launch_state_path(const Launch *launch);
