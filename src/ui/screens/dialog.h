/* The input and painting that dialogs share: screens that are a panel and nothing else. */
#pragma once

#include "ui/screens/stack.h"

enum { DIALOG_NARROW = 36, DIALOG_MEDIUM = 50 };

/* A selection that stands for the last button, where Enter from habit must cost nothing. */
enum { LAST_BUTTON = MAX_ITEMS };

/* Moves about in the dialog, or carries out the item that was chosen. Cancelling, or a click
 * outside, closes it. */
Action dialog_input(Context *context, Screen *screen, const Event *event, Action action);

void dialog_paint(const Context *context, const Screen *screen, Canvas *canvas);

/* Whether the event is the key of an action that the dialog has no use for. */
bool dialog_passes(const Context *context, const Screen *screen, const Event *event, Action action);

/* Adds a row with the action's title and its key. */
Item *dialog_add_action(const Context *context, Panel *panel, ItemKind kind, Action action);
