/* The statistics, and the counted games to review or to deal again. */
#pragma once

#include "ui/screens/stack.h"

void statistics_open(Context *context);
void history_open(Context *context);
