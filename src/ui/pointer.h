/* The mouse on the table: clicks, double-clicks, and drag and drop. */
#pragma once

#include "ui/ui.h"

enum { DOUBLE_CLICK_MS = 400 };

void pointer_input(Ui *ui, const Event *event);
