/* How a game ended. */
#pragma once

#include "ui/screens/stack.h"

/* A win takes no input for this long, since that was meant for the table. */
enum { STRAY_INPUT_MS = 500 };

void result_open(Context *context);
