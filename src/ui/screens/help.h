/* The help: a game's rules, the keys in force, and the mouse. */
#pragma once

#include "ui/screens/stack.h"

void help_open(Context *context);
