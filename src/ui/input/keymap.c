#include "ui/input/keymap.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

static const struct {
    int key;
    const char *name;
} NAMED_KEYS[] = {
    {PRESS_TAB, "Tab"},
    {PRESS_ENTER, "Enter"},
    {PRESS_ESCAPE, "Esc"},
    {PRESS_BACKSPACE, "Backspace"},
    {PRESS_UP, "Up"},
    {PRESS_DOWN, "Down"},
    {PRESS_RIGHT, "Right"},
    {PRESS_LEFT, "Left"},
    {PRESS_PAGE_UP, "PgUp"},
    {PRESS_PAGE_DOWN, "PgDn"},
    {PRESS_SHIFT_TAB, "Shift-Tab"},
    {' ', "Space"},
    {'#', "Hash"},
    {'=', "Equals"},
    {',', "Comma"},
};

static const struct {
    int key;
    Action action;
} VI_KEYS[] = {{'h', ACTION_LEFT},
               {'j', ACTION_DOWN},
               {'k', ACTION_UP},
               {'l', ACTION_RIGHT},
               {'i', ACTION_HINT}};

KeyName key_name(int key) {
    KeyName name = {""};
    if (key > ' ' && key <= '~')
        name.text[0] = (char)toupper(key);
    else if (key >= 1 && key <= PRESS_CTRL_Z)
        snprintf(name.text, sizeof name.text, "Ctrl-%c", 'A' + key - 1);
    for (int i = 0; i < COUNT_OF(NAMED_KEYS) && (key <= ' ' || key > '~'); i++)
        if (NAMED_KEYS[i].key == key)
            snprintf(name.text, sizeof name.text, "%s", NAMED_KEYS[i].name);
    return name;
}

/* 0 if there is none. */
static int key_named(Span name) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (span_is(name, NAMED_KEYS[i].name))
            return NAMED_KEYS[i].key;
    bool control = span_take_prefix(&name, "ctrl-");
    int key = name.length == 1 && name.start[0] > ' ' && name.start[0] <= '~'
                  ? tolower((unsigned char)name.start[0])
                  : 0;
    if (!control)
        return key;
    /* Ctrl-H, I, J and M arrive as Backspace, Tab and Enter. */
    return key >= 'a' && key <= 'z' && !strchr("hijm", key) ? key - 'a' + 1 : 0;
}

static void bind(Keymap *keymap, int key, Action action) {
    keymap->actions[key] = action;
    keymap->prominence[key] = ++keymap->bindings_made;
}

Keymap keymap_default(void) {
    Keymap keymap = {0};
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++) {
        int prominence = 0;
        for (Span rest = span_of(ACTIONS[action].keys), name; span_next_word(&rest, &name);) {
            int key = key_named(name);
            keymap.actions[key] = action;
            keymap.prominence[key] = prominence--;
        }
    }
    return keymap;
}

bool keymap_bind(Keymap *keymap, Span key_text, Span action_text, Error *error) {
    int key = key_named(key_text);
    if (!key)
        return error_set(error, "unknown key '%s'", excerpt_of(key_text).text);
    if (key == PRESS_CTRL_C || key == PRESS_CTRL_Z || key == PRESS_CTRL_L)
        return error_set(error, "%s cannot be changed", key_name(key).text);
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++) {
        if (span_is(action_text, ACTIONS[action].name)) {
            bind(keymap, key, action);
            return true;
        }
    }
    return error_set(error, "unknown action '%s'", excerpt_of(action_text).text);
}

bool keymap_use_set(Keymap *keymap, Span name, Error *error) {
    if (!span_is(name, "default") && !span_is(name, "vi"))
        return error_set(error, "keys must be default or vi, not '%s'", excerpt_of(name).text);
    *keymap = keymap_default();
    for (int i = 0; span_is(name, "vi") && i < COUNT_OF(VI_KEYS); i++)
        bind(keymap, VI_KEYS[i].key, VI_KEYS[i].action);
    return true;
}

KeyName keymap_key_name(const Keymap *keymap, Action action) {
    int best = 0;
    for (int key = 1; key < PRESS_LIMIT && action != ACTION_NONE; key++)
        if (keymap->actions[key] == action &&
            (!best || keymap->prominence[key] > keymap->prominence[best]))
            best = key;
    return key_name(best);
}

Action keymap_action(const Keymap *keymap, int key) {
    return key < PRESS_LIMIT ? keymap->actions[key] : ACTION_NONE;
}

bool keymap_explain_unbound(const Keymap *keymap, int key, Text *out) {
    if (key < PRESS_LIMIT || !iswalpha((wint_t)key) || keymap_action(keymap, key) != ACTION_NONE)
        return false;
    /* TRANSLATORS: "keys = russian", "greek" and "azerty" are typed into a file as they are. */
    text_add(out, _("Another keyboard? Put keys = russian, greek or azerty in the config."));
    return true;
}

bool key_name_is_short(KeyName name) {
    return utf8_cells(span_of(name.text)) == 1;
}
