/* The things that the program can be asked to do. */
#pragma once

#include "cli/launch.h"

/* Runs any mode but those of mode_is_about, and returns the exit status. */
int mode_run(Launch *launch);
