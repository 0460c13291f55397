/* The mouse on the table: clicks, double-clicks, and drag and drop. */
#pragma once

#include "ui/ui.h"

/* Call with every press and key, whichever screen gets it, and before that does. */
void pointer_note(Ui *ui, const Event *event);

void pointer_input(Ui *ui, const Event *event);
