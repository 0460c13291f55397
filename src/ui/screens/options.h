/* The settings, each in force and remembered as soon as it is changed, and the list of themes
 * beside a table that shows the selected one. */
#pragma once

#include "ui/screens/stack.h"

void options_open(Context *context);
void options_open_themes(Context *context);
