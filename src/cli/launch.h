/* What the flags, the config and the state file come to, taken together. */
#pragma once

#include "cli/config.h"
#include "cli/options.h"

typedef struct {
    const Options *options;
    Config config;
    Store store; /* as read, until a session takes it over */
    Settings settings;
    Opening opening;
} Launch;

/* Reads everything and changes nothing. False for bad input. Close the launch either way. */
bool launch_open(Launch *launch, const Options *options, Error *error);
void launch_close(Launch *launch);

/* The game that the variant would resume, which may be won, or no game. */
const Record *launch_saved_game(const Launch *launch, const Variant *variant);
