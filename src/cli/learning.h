/* --learn: teaching the coach a player's own game, with its progress on standard output. */
#pragma once

#include "engine/rules.h"

/* Returns the exit status. A signal to quit ends it early, and keeps what was learned. */
int learning_run(const Variant *variant, double seconds);
