/* The menu, the list of further actions, and the pause. */
#pragma once

#include "ui/screens/stack.h"

void menu_open(Context *context);
void menu_open_more(Context *context);
void menu_open_pause(Context *context);
