/* The modes that tell of what has been played. Each returns the exit status. */
#pragma once

#include "cli/launch.h"

int reports_print_stats(const Launch *launch);
int reports_print_today(const Launch *launch);
int reports_print_history(const Launch *launch);
int reports_print_review(const Launch *launch, const Record *record);

/* Asks first. */
int reports_reset(Launch *launch);
