/* Which key does what. */
#pragma once

#include "base/error.h"
#include "ui/input/action.h"
#include "ui/input/event.h"

enum { MAX_BINDINGS = 400 };

typedef struct {
    int key;
    Action action;
    int prominence; /* of an action's keys, the most prominent is the one shown */
} Binding;

typedef struct {
    Binding bindings[MAX_BINDINGS]; /* one for each key that has any */
    int count;
    int top_prominence;
} Keymap;

typedef struct {
    char text[12];
} KeyName;

Keymap keymap_default(void);

/* Binds a key, which is any one character or a name, to an action by name, or to "none". The Ctrl
 * keys for quitting, suspending and repainting are fixed, so there is always a way out. */
bool keymap_bind(Keymap *keymap, Span key, Span action, Error *error);

/* Starts again from one or more ready sets, such as "default" or "vi russian". */
bool keymap_use_set(Keymap *keymap, Span names, Error *error);

Action keymap_action(const Keymap *keymap, int key);

/* If the key is a letter from outside ASCII that has no binding, adds a sentence that says how to
 * make such letters work, and gives true. */
bool keymap_explain_unbound(const Keymap *keymap, int key, Text *out);

/* The key to show for an action, an arrow as its sign; "" if it has none. */
KeyName keymap_key_name(const Keymap *keymap, Action action);

KeyName key_name(int key);

/* Whether a name takes just one cell, and so can label a pile. */
bool key_name_is_short(KeyName name);
