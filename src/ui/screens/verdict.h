/* Whether the game can still be won, and what can be done about it. */
#pragma once

#include "ui/advice.h"
#include "ui/screens/stack.h"

/* The coach's diagnosis must be at hand. Choosing the solver's line sets `advice` following it. */
void verdict_open(Context *context, Advice *advice);

/* Does nothing unless the verdict is on top. */
void verdict_close(Context *context);
