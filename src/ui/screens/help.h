/* The help: the keys in force, the mouse, the marks on the table, and the game's rules. */
#pragma once

#include "ui/screens/stack.h"

void help_open(Context *context);
