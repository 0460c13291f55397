/* How a game ended, and the lines that share it. */
#pragma once

#include "ui/screens/stack.h"

/* A win takes no input for this long, since that was meant for the table. */
enum { STRAY_INPUT_MS = 500 };

/* For the game on the table, which is won. */
void result_open(Context *context);

/* Builds and arranges the result of a stuck game. That is no screen: it comes unasked, and must
 * catch no key. `diagnosis` is NULL until it is known. The caller frees the panel. */
Panel result_build_stuck(const Context *context, const Diagnosis *diagnosis);

/* Sets `lines` to those that share the game on the table, and shows them. */
void result_share(Context *context, Text *lines);
