/* The things that the program can be asked to do. */
#pragma once

#include "cli/launch.h"

/* Runs any mode but the help and the version, and returns the exit status. */
int mode_run(Launch *launch);
