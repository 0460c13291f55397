#include "ui/screens/help.h"

#include "base/language.h"
#include "base/tone.h"
#include "engine/play.h"
#include "ui/screens/dialog.h"

enum { HELP_WIDTH = 74, KEYS_A_LINE = 4, GAP = 1 };

typedef struct {
    const Keymap *keymap;
    struct {
        Text keys;
        const char *meaning;
    } entries[ACTION_COUNT];
    int count;
    int keys_width, meaning_width; /* of the widest */
} KeyList;

/* One entry for `count` actions from `first` on: all their keys, or if many just the ends. */
static void add_keys(KeyList *list, Action first, int count, const char *meaning) {
    Text *keys = &list->entries[list->count].keys;
    KeyName from = keymap_key_name(list->keymap, first),
            to = keymap_key_name(list->keymap, (Action)((int)first + count - 1));
    if (count > KEYS_A_LINE && *from.text && *to.text) {
        /* TRANSLATORS: A range of keys, such as "1 to 7". */
        text_addf(keys, C_("keys", "%s to %s"), from.text, to.text);
    } else {
        for (Action action = first; (int)action < (int)first + count; action++)
            if (*keymap_key_name(list->keymap, action).text)
                text_addf(keys, "%s%s", keys->length ? " " : "",
                          keymap_key_name(list->keymap, action).text);
    }
    if (keys->length == 0)
        return;
    list->entries[list->count++].meaning = meaning;
    list->keys_width = max_int(list->keys_width, utf8_cells(text_span(keys)));
    list->meaning_width = max_int(list->meaning_width, utf8_cells(span_of(meaning)));
}

static void add_pile_keys(KeyList *list, const Variant *variant) {
    const Rules *rules = variant->rules;
    int columns = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_traits(rules, pile)->tableau)
            columns = max_int(columns, (int)action_for_pile(rules, pile) - ACTION_COLUMN + 1);
    add_keys(list, ACTION_COLUMN, columns,
             rules->moves_name_cards ? _("The free card so marked")
                                     : _("Pick or drop on a column"));
    int waste = rules_find_pile(rules, PILE_WASTE, 0),
        reserve = rules_find_pile(rules, PILE_RESERVE, 0);
    if (waste != NO_PILE && waste != play_home_pile(rules))
        add_keys(list, ACTION_WASTE, 1, _("The waste's top card"));
    if (rules->stock_is_playable)
        add_keys(list, ACTION_STOCK, 1, _("The stock's top card"));
    if (reserve != NO_PILE)
        add_keys(list, action_for_pile(rules, reserve), 1, _("The reserve's top card"));
    for (int cell = 0; cell < variant->cells; cell += KEYS_A_LINE)
        add_keys(list, (Action)(ACTION_CELL + cell), min_int(variant->cells - cell, KEYS_A_LINE),
                 _("Pick or drop on a cell"));
}

/* In two columns where the longest entry allows. A meaning that is too long wraps under itself. */
static void write_list(const KeyList *list, int width, Text *out) {
    int indent = list->keys_width + GAP;
    int across = 2 * (indent + list->meaning_width) + GAP <= width ? 2 : 1;
    int rows = (list->count + across - 1) / across;
    for (int row = 0; row < rows; row++) {
        for (int at = row; at < list->count; at += rows) {
            text_add(out, TONE_KEY);
            text_add_padded(out, text_string(&list->entries[at].keys), indent);
            text_add(out, TONE_PLAIN);
            if (at + rows < list->count) {
                text_add_padded(out, list->entries[at].meaning, (width + GAP) / 2 - indent);
                continue;
            }
            Span rest = span_of(list->entries[at].meaning), line;
            for (int margin = 0; canvas_wrap(&rest, width - indent, &line); margin = indent)
                text_addf(out, "%*s%.*s\n", margin, "", (int)line.length, line.start);
        }
    }
}

static void add_heading(const char *heading, Text *out) {
    text_addf(out, "%s" TONE_STRONG "%s" TONE_PLAIN "\n", out->length ? "\n" : "", heading);
}

/* Empties the list. */
static void write_keys(const char *heading, KeyList *list, int width, Text *out) {
    add_heading(heading, out);
    write_list(list, width, out);
    for (int i = 0; i < list->count; i++)
        text_free(&list->entries[i].keys);
    *list = (KeyList){.keymap = list->keymap};
}

static bool is_basic(Action action) {
    return action == ACTION_DRAW || action == ACTION_MOVE || action == ACTION_UNDO ||
           action == ACTION_HINT || action == ACTION_NEW || action == ACTION_QUIT;
}

static void add_commands(KeyList *list, const Rules *rules, bool basic) {
    for (Action action = ACTION_DRAW; action < ACTION_COUNT; action++)
        if (action_applies(action, rules) && is_basic(action) == basic)
            add_keys(list, action, 1, _(ACTIONS[action].title));
}

static void tell_keys(const Variant *variant, const Keymap *keymap, int width, Text *out) {
    KeyList list = {.keymap = keymap};
    add_keys(&list, ACTION_LEFT, 4, _("Choose a pile or a card"));
    add_keys(&list, ACTION_SELECT, 1, _(ACTIONS[ACTION_SELECT].title));
    add_commands(&list, variant->rules, true);
    write_keys(_("Keys"), &list, width, out);
    add_keys(&list, ACTION_NEXT, 1, _("Next pile, or next place"));
    add_keys(&list, ACTION_CANCEL, 1, _(ACTIONS[ACTION_CANCEL].title));
    add_pile_keys(&list, variant);
    add_commands(&list, variant->rules, false);
    write_keys(_("More keys"), &list, width, out);
    /* TRANSLATORS: %s is a key, usually Enter. */
    text_linef(
        out,
        _("%s twice quickly sends a card to its best place. After a hint, it plays that move."),
        keymap_key_name(keymap, ACTION_SELECT).text);
}

static void tell_mouse(Text *out) {
    add_heading(_("Mouse"), out);
    text_line(out,
              _("Drag a card, or click it and then its place. Double-click or right-click sends it "
                "to its best place. Click a hint to play it. The key bar can be clicked too."));
}

static void tell_marks(const Rules *rules, Text *out) {
    add_heading(_("Marks"), out);
    text_addf(out, TONE_KEY "*" TONE_PLAIN "  %s\n", _("The cards that you hold"));
    text_addf(out, TONE_KEY "+" TONE_PLAIN "  %s\n", _("A place that takes them"));
    text_addf(out, TONE_KEY "?" TONE_PLAIN "  %s\n", _("The card that the hint moves"));
    if (rules_count_piles(rules, PILE_COLUMN) > 0)
        text_line(out,
                  _("A row such as +5 is a fold in a long column. The cursor, a click or the wheel "
                    "opens it."));
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    panel_begin(panel, _("Help"), HELP_WIDTH);
    const Variant *variant = session_variant(context->session);
    add_heading(_(variant->rules->title), &panel->body);
    variant_describe(variant, &panel->body);
    tell_keys(variant, &context->window.preferences->keymap,
              panel_content_width(HELP_WIDTH, context->window.width), &panel->body);
    tell_mouse(&panel->body);
    tell_marks(variant->rules, &panel->body);
}

static const ScreenType HELP_SCREEN = {DIALOG(build, dialog_input), .closed_by = ACTION_HELP};

void help_open(Context *context) {
    stack_push(context, &HELP_SCREEN, NULL);
}
