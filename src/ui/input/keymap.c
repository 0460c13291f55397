#include "ui/input/keymap.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"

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

/* Each of a set's `letters` does what the key in the same place of `latin` does. The screen goes on
 * naming that one, which such keyboards print on the same key. */
static const struct {
    const char *name;
    const char *bindings; /* a key, its action, the next key and so on */
    const char *letters, *latin;
} KEY_SETS[] = {
    {"default", "", "", ""},
    {"vi", "h left j down k up l right i hint @ today + share < return > review", "", ""},
    {"russian", "", "йцукенгшщзхъфывапролдячсмить", "qwertyuiop[]asdfghjklzxcvbnm"},
    {"greek", "", ";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"},
    /* The last two are where Belgium's top row differs from France's. */
    {"azerty", ") cell-5 $ cell-7 * cell-8", "&é\"'(-è_çà§!", "123456789068"},
};

enum { LEAST_PROMINENT = -100 };

KeyName key_name(int key) {
    KeyName name = {""};
    if (key > ' ' && key <= '~') {
        name.text[0] = (char)(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key);
        return name;
    }
    if (key >= 1 && key <= PRESS_CTRL_Z)
        snprintf(name.text, sizeof name.text, "Ctrl-%c", 'A' + key - 1);
    if (key > PRESS_BACKSPACE && key < PRESS_UP) {
        int capital = (int)towupper((wint_t)key);
        utf8_encode((uint32_t)(key_of_character(capital) == key ? capital : key), name.text);
    }
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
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
    int code = name.length > 0 ? (int)utf8_next(&name) : 0;
    bool is_control_code = code <= ' ' || (code >= 0x7F && code < 0xA0);
    if (name.length > 0 || is_control_code || code == UTF8_INVALID)
        return 0;
    int key = key_of_character(code);
    if (!control)
        return key;
    /* Ctrl-H, I, J and M arrive as Backspace, Tab and Enter. */
    return key >= 'a' && key <= 'z' && !strchr("hijm", key) ? key - 'a' + 1 : 0;
}

/* `count` if the key has no binding. The config may have been read in a locale that knew no case
 * outside ASCII. */
static int find_binding(const Keymap *keymap, int key) {
    int at = 0;
    while (at < keymap->count && key_of_character(keymap->bindings[at].key) != key)
        at++;
    return at;
}

/* False if the keymap is full. */
static bool put_binding(Keymap *keymap, Binding binding) {
    int at = find_binding(keymap, binding.key);
    if (at == MAX_BINDINGS)
        return false;
    keymap->bindings[at] = binding;
    keymap->count += at == keymap->count;
    return true;
}

Keymap keymap_default(void) {
    Keymap keymap = {0};
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++) {
        int prominence = 0;
        for (Span rest = span_of(ACTIONS[action].keys), name; span_next_word(&rest, &name);)
            put_binding(&keymap, (Binding){key_named(name), action, prominence--});
    }
    return keymap;
}

bool keymap_bind(Keymap *keymap, Span key_text, Span action_text, Error *error) {
    int key = key_named(key_text);
    if (!key)
        return error_set(error, _("unknown key '%s'"), excerpt_of(key_text).text);
    if (key == PRESS_CTRL_C || key == PRESS_CTRL_Z || key == PRESS_CTRL_L)
        /* TRANSLATORS: %s is a key, such as Ctrl-C. */
        return error_set(error, _("%s cannot be changed"), key_name(key).text);
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
        if (span_is(action_text, ACTIONS[action].name))
            return put_binding(keymap, (Binding){key, action, ++keymap->top_prominence}) ||
                   error_set(error, _("at most %d keys can be bound"), MAX_BINDINGS);
    return error_set(error, _("unknown action '%s'"), excerpt_of(action_text).text);
}

static void add_set(Keymap *keymap, int set) {
    Span rest = span_of(KEY_SETS[set].bindings), key, action;
    while (span_next_word(&rest, &key) && span_next_word(&rest, &action))
        keymap_bind(keymap, key, action, &(Error){0});
    rest = span_of(KEY_SETS[set].letters);
    for (const char *latin = KEY_SETS[set].latin; *latin; latin++)
        put_binding(keymap, (Binding){(int)utf8_next(&rest), keymap_action(keymap, *latin),
                                      LEAST_PROMINENT});
}

bool keymap_use_set(Keymap *keymap, Span names, Error *error) {
    bool wanted[COUNT_OF(KEY_SETS)] = {false};
    Span name = names;
    span_next_word(&names, &name);
    do {
        int set = 0;
        while (set < COUNT_OF(KEY_SETS) && !span_is(name, KEY_SETS[set].name))
            set++;
        if (set == COUNT_OF(KEY_SETS))
            /* TRANSLATORS: "keys" and the five names are typed into a file as they are. */
            return error_set(error,
                             _("keys must be default, vi, russian, greek or azerty, not '%s'"),
                             excerpt_of(name).text);
        wanted[set] = true;
    } while (span_next_word(&names, &name));
    *keymap = keymap_default();
    for (int set = 0; set < COUNT_OF(KEY_SETS); set++)
        if (wanted[set])
            add_set(keymap, set);
    return true;
}

KeyName keymap_key_name(const Keymap *keymap, Action action) {
    static const KeyName ARROWS[] = {{"↑"}, {"↓"}, {"→"}, {"←"}}; /* from PRESS_UP on */
    const Binding *best = NULL;
    for (const Binding *each = keymap->bindings; each < keymap->bindings + keymap->count; each++)
        if (each->action == action && (!best || each->prominence > best->prominence))
            best = each;
    int key = best && action != ACTION_NONE ? best->key : 0;
    return key >= PRESS_UP && key <= PRESS_LEFT ? ARROWS[key - PRESS_UP] : key_name(key);
}

Action keymap_action(const Keymap *keymap, int key) {
    int at = find_binding(keymap, key);
    return at < keymap->count ? keymap->bindings[at].action : ACTION_NONE;
}

bool keymap_explain_unbound(const Keymap *keymap, int key, Text *out) {
    bool foreign_letter = key > PRESS_BACKSPACE && key < PRESS_UP && iswalpha((wint_t)key);
    if (!foreign_letter || find_binding(keymap, key) < keymap->count)
        return false;
    /* TRANSLATORS: "keys = russian", "greek" and "azerty" are typed into a file as they are. */
    text_add(out, _("Another keyboard? Put keys = russian, greek or azerty in the config."));
    return true;
}

bool key_name_is_short(KeyName name) {
    return utf8_cells(span_of(name.text)) == 1;
}
