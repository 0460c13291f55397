/* What each dialog says and offers. Built afresh at each use, it is never stale. */
#pragma once

#include "ui/ui.h"

/* Builds and arranges the open dialog. The caller frees the panel. */
void dialog_build(const Ui *ui, Panel *panel);
