/* Which key does what. */
#pragma once

#include "base/error.h"
#include "ui/input/action.h"
#include "ui/input/event.h"

typedef struct {
    Action actions[PRESS_LIMIT];
    int prominence[PRESS_LIMIT]; /* of an action's keys, the most prominent is the one shown */
    int bindings_made;
} Keymap;

typedef struct {
    char text[12];
} KeyName;

Keymap keymap_default(void);

/* Binds a key by name to an action by name, or to "none". The Ctrl keys for quitting, suspending
 * and repainting are fixed, so there is always a way out. */
bool keymap_bind(Keymap *keymap, Span key, Span action, Error *error);

/* Starts again from a ready set: "default" or "vi". */
bool keymap_use_set(Keymap *keymap, Span name, Error *error);

Action keymap_action(const Keymap *keymap, int key);

/* If the key is a letter from outside ASCII that does nothing, adds a sentence that says how to
 * make such letters work, and gives true. */
bool keymap_explain_unbound(const Keymap *keymap, int key, Text *out);

/* The key to show for an action; "" if it has none. */
KeyName keymap_key_name(const Keymap *keymap, Action action);

KeyName key_name(int key);

/* Whether a name takes just one cell, and so can label a pile. */
bool key_name_is_short(KeyName name);
