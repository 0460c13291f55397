/* A month of daily deals. */
#pragma once

#include "ui/screens/stack.h"

void calendar_open(Context *context);
