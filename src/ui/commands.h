/* Carrying out a command, wherever it came from: a key, the key bar or a dialog. */
#pragma once

#include "ui/ui.h"

void command_perform(Ui *ui, Command command);

/* Starts `given`, or a new deal if that is NULL, but asks first if moves would be lost. */
void command_offer_deal(Ui *ui, const Record *given);
