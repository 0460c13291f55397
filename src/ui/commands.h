/* Carrying out an action, wherever it came from: a key, the key bar or a dialog. */
#pragma once

#include "ui/ui.h"

/* An action that opens a screen puts it on top. Any other goes back to the table first. */
void command_perform(Ui *ui, Action action);

/* Whether the menu and the key bar should show an action for the game on the table. */
bool command_is_offered(const Ui *ui, Action action);

/* What an action asks of the terminal. Those that ask anything work at all times. */
Request command_request(Action action);
