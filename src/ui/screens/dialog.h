/* The input and painting that dialogs share: screens that are a panel and nothing else. */
#pragma once

#include "ui/ui.h"

enum { DIALOG_NARROW = 36, DIALOG_MEDIUM = 50 };

/* A selection that stands for the last button, where Enter from habit must cost nothing. */
enum { LAST_BUTTON = MAX_ITEMS };

/* Moves about in the dialog, or carries out the item that was chosen. Cancelling, or a click
 * outside, closes it. */
void dialog_input(Ui *ui, Screen *screen, const Event *event);

void dialog_paint(const Ui *ui, const Screen *screen, Canvas *canvas);

/* Closes a dialog whose data is one block of memory. */
void dialog_free_data(Screen *screen);

/* The action of the key, if the event is a key that the dialog has no use for; else ACTION_NONE. */
Action dialog_unused_action(const Ui *ui, const Screen *screen, const Event *event);

/* Adds a row with the action's title and its key. */
Item *dialog_add_action(const Ui *ui, Panel *panel, ItemKind kind, Action action);
