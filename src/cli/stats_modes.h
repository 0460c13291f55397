/* --stats, --history and --reset-stats. Each returns the exit status. */
#pragma once

#include "cli/launch.h"

int stats_mode_print(const Launch *launch);
int stats_mode_today(const Launch *launch);
int stats_mode_history(const Launch *launch);
int stats_mode_reset(Launch *launch);
