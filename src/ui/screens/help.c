#include "ui/screens/help.h"

#include "app/report.h"
#include "app/tone.h"
#include "base/memory.h"
#include "engine/play.h"
#include "ui/screens/dialog.h"

#include <string.h>

enum { KEY_WIDTH = 8, ENTRY_WIDTH = 37 };

typedef struct {
    const Keymap *keymap;
    Text *out;
    bool two_across;
    int entries;
} KeyList;

static void add_entry(KeyList *list, const char *keys, const char *meaning) {
    int width = canvas_measure(span_of(keys));
    int gap = max_int(KEY_WIDTH - width, 1);
    text_addf(list->out, TONE_KEY "%s" TONE_PLAIN "%*s", keys, gap, "");
    if (list->two_across && list->entries++ % 2 == 0)
        text_addf(list->out, "%-*s", max_int(ENTRY_WIDTH - width - gap, (int)strlen(meaning) + 1),
                  meaning);
    else
        text_addf(list->out, "%s\n", meaning);
}

/* One entry for the actions from `first` to `last`: all their keys, or if many just the ends. */
static void add_range(KeyList *list, Action first, Action last, const char *meaning) {
    static const char *const ARROWS[][2] = {
        {"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};
    Text keys = {0};
    for (Action action = first; action <= last; action++) {
        KeyName key = keymap_key_name(list->keymap, action);
        const char *name = key.text;
        for (int i = 0; i < COUNT_OF(ARROWS); i++)
            name = strcmp(name, ARROWS[i][0]) == 0 ? ARROWS[i][1] : name;
        bool many = last - first > 3;
        if (*name && (!many || action == first || action == last))
            text_addf(&keys, "%s%s", keys.length == 0 ? "" : many ? " to " : " ", name);
    }
    if (keys.length > 0)
        add_entry(list, text_string(&keys), meaning);
    text_free(&keys);
}

static void add_pile_keys(KeyList *list, const Variant *variant) {
    const Rules *rules = variant->rules;
    Action last_column = ACTION_COLUMN;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        Action action = action_for_pile(rules, pile);
        if (action < ACTION_CELL && action > last_column)
            last_column = action;
    }
    add_range(list, ACTION_COLUMN, last_column,
              rules->moves_name_cards ? "The free card so marked" : "Pick or drop on a column");
    int waste = rules_find_pile(rules, PILE_WASTE, 0);
    if (waste != NO_PILE && waste != play_home_pile(rules))
        add_range(list, ACTION_WASTE, ACTION_WASTE, "The waste's top card");
    if (rules->stock_is_playable)
        add_range(list, ACTION_STOCK, ACTION_STOCK, "The stock's top card");
    if (variant->cells > 0)
        add_range(list, ACTION_CELL, (Action)(ACTION_CELL + variant->cells - 1),
                  "Pick or drop on a cell");
}

static void compose(const Variant *variant, const Keymap *keymap, int width, Text *out) {
    const Rules *rules = variant->rules;
    text_addf(out, TONE_STRONG "%s" TONE_PLAIN "\n", rules->title);
    variant_describe(variant, out);
    text_add(out, "\n" TONE_STRONG "Keys" TONE_PLAIN "\n");
    KeyList list = {keymap, out, width >= 2 * ENTRY_WIDTH, 0};
    add_range(&list, ACTION_LEFT, ACTION_DOWN, "Choose a pile or a card");
    add_range(&list, ACTION_NEXT, ACTION_NEXT, "Next pile, or next place");
    add_range(&list, ACTION_SELECT, ACTION_SELECT, ACTIONS[ACTION_SELECT].title);
    add_range(&list, ACTION_CANCEL, ACTION_CANCEL, ACTIONS[ACTION_CANCEL].title);
    add_pile_keys(&list, variant);
    for (Action action = ACTION_DRAW; action < ACTION_COUNT; action++)
        if (action_applies(action, rules))
            add_range(&list, action, action, ACTIONS[action].title);
    text_add(out, list.entries % 2 ? "\n\n" : "\n");
    text_addf(
        out,
        "%s twice quickly sends a card to its best place. After a hint, it plays that move.\n\n",
        keymap_key_name(keymap, ACTION_SELECT).text);
    text_add(out, TONE_STRONG
             "Mouse" TONE_PLAIN "\nDrag a card, or click it and then its place. "
             "Double-click or right-click sends it to its best place. Click a hint to play it. ");
    if (rules_count_piles(rules, PILE_COLUMN) > 0)
        text_add(out, "A row such as +5 is a fold in a long column: click it or use the wheel to "
                      "look inside. ");
    text_add(out, "The key bar can be clicked too.\n\n" TONE_STRONG "Marks" TONE_PLAIN "\n" TONE_KEY
                  "*" TONE_PLAIN " held    " TONE_KEY "+" TONE_PLAIN " takes it    " TONE_KEY
                  "?" TONE_PLAIN " hint\n");
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    panel_begin(panel, "Help", REPORT_TABLE_WIDTH);
    compose(session_variant(context->session), &context->window.preferences->keymap,
            panel_content_width(REPORT_TABLE_WIDTH, context->window.width), &panel->body);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

/* The key that opened it closes it. */
static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    return dialog_input(context, screen, event, action == ACTION_HELP ? ACTION_CANCEL : action);
}

static const ScreenType HELP_SCREEN = {.input = input, .paint = dialog_paint, .build = build};

void help_open(Context *context) {
    stack_push(context, &HELP_SCREEN, NULL);
}
