/* Keys and the mouse in the open dialog. */
#pragma once

#include "ui/ui.h"

/* Moves about in the dialog, or returns the command that the player chose; else ACTION_NONE. */
Command dialog_input(Ui *ui, const Event *event);
