/* The input, painting and key bar that dialogs share: screens that are a panel. */
#pragma once

#include "ui/screens/stack.h"

enum { DIALOG_NARROW = 36, DIALOG_MEDIUM = 50 };

/* A selection that stands for the last button, where Enter from habit must cost nothing. */
enum { LAST_BUTTON = MAX_ITEMS };

/* Starts a dialog's ScreenType. `takes_input` is dialog_input, or a function that ends in it. */
#define DIALOG(builds, takes_input)                                                                \
    .build = (builds), .input = (takes_input), .paint = dialog_paint, .buttons = dialog_buttons

/* Builds and arranges the screen's panel. The caller frees it. */
Panel dialog_build(const Context *context, const Screen *screen);

/* Moves about in the dialog, or carries out the item that was chosen. Cancelling, or a click
 * outside, closes it. */
Action dialog_input(Context *context, Screen *screen, const Event *event, Action action);

void dialog_paint(const Context *context, const Screen *screen, Canvas *canvas);

/* The keys that work on the selected item. */
Buttons dialog_buttons(const Context *context, const Screen *screen);

/* Whether the event is the key of an action that the dialog has no use for. */
bool dialog_passes(const Context *context, const Screen *screen, const Event *event, Action action);

/* As dialog_input, but such a key closes the dialog and keeps its usual meaning. */
Action dialog_input_or_leave(Context *context, Screen *screen, const Event *event, Action action);

/* Adds a row with the action's title and its key. */
Item *dialog_add_action(const Context *context, Panel *panel, Action action);

/* Adds a button that shows a letter which chooses it, whatever that letter is bound to. */
void dialog_add_answer(Panel *panel, Command command, int letter, const char *label);
