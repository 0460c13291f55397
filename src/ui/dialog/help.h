/* The text of the help: a game's rules, the keys in force, and the mouse. */
#pragma once

#include "ui/input/keymap.h"

/* Adds text with tones, for a window `width` cells wide. */
void help_compose(const Rules *rules, const Keymap *keymap, int width, Text *out);
