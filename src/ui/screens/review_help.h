/* What the review's figures and signs mean, and its keys. */
#pragma once

#include "ui/screens/stack.h"

void review_help_open(Context *context);
