/* Carrying out a command, wherever it came from: a key, the key bar or a dialog. */
#pragma once

#include "ui/ui.h"

void command_perform(Ui *ui, Command command);

/* What an action asks of the terminal. Those that ask anything work at all times. */
Request command_request(Action action);

/* Starts `given`, or a new deal if that is no game, but asks first if moves would be lost. */
void command_offer_deal(Ui *ui, const Record *given);
