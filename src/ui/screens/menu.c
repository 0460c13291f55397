#include "ui/screens/menu.h"

#include "app/daily.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dealing.h"
#include "ui/screens/dialog.h"

#include <ctype.h>
#include <stdio.h>

enum { MENU_WIDTH = 72 };

/* The screen's data: the variant that each game's row is set to. */
typedef struct {
    Variant rows[GAME_COUNT];
} Menu;

/* NULL unless the variant has a game in progress. */
static const Record *game_in_progress(const Context *context, const Variant *variant) {
    const Record *game = variant_equal(variant, session_variant(context->session)) &&
                                 !(session_mode(context->session) == SESSION_PRACTICE)
                             ? session_record(context->session)
                             : store_game(session_store(context->session), variant);
    return game->started && record_is_open(game) ? game : NULL;
}

/* Steps through the variants on a game's row, starting from no variant. House rules are there only
 * while they are being played. */
static bool next_on_row(const Context *context, const Rules *rules, Variant *variant) {
    if (!variant->rules) {
        *variant = variant_default(rules);
        return true;
    }
    while (variant_next(variant) && variant->rules == rules)
        if (variant_is_standard(variant) ||
            variant_equal(variant, session_variant(context->session)) ||
            game_in_progress(context, variant))
            return true;
    return false;
}

static void set_row(Context *context, Screen *screen, int game, int choice) {
    Variant *row = &((Menu *)screen->data)->rows[game];
    *row = (Variant){0};
    for (int i = 0; i <= choice; i++)
        next_on_row(context, GAMES[game], row);
}

static Action play_row(Context *context, Screen *screen, Command command) {
    if (command.action == ACTION_NONE)
        dealing_switch(context, ((Menu *)screen->data)->rows[command.value]);
    return command.action;
}

static bool is_offered(const Context *context, Action action) {
    const Rules *rules = session_variant(context->session)->rules;
    if (action == ACTION_RETURN)
        return session_can_return(context->session);
    for (int option = 0; option < MAX_OPTIONS; option++)
        if (action == ACTION_RULE_OPTIONS && rules->options[option].house_rule)
            return true;
    return action != ACTION_RULE_OPTIONS && action_applies(action, rules);
}

static void add_game(const Context *context, Panel *panel, int game, const Variant *set) {
    const Record *saved = game_in_progress(context, set);
    char label[sizeof(VariantTitle)], progress[sizeof(Phrase)] = "";
    snprintf(label, sizeof label, "%s%s",
             set->rules == session_variant(context->session)->rules ? TONE_STRONG : "",
             set->rules->title);
    if (saved)
        snprintf(progress, sizeof progress, TONE_GOOD "%.24s",
                 phrase_count(saved->played, "move").text);
    Item *item = panel_add(panel, ITEM_WIDE, (Command){.value = game}, label, progress);
    item->plays = true;
    for (Variant each = {0}; next_on_row(context, set->rules, &each);)
        panel_add_choice(item,
                         *variant_detail(&each).text ? variant_detail(&each).text : "standard",
                         variant_equal(&each, set));
}

static void tell_daily_status(const Context *context, Item *item) {
    const Store *store = session_store(context->session);
    if (daily_is_done(store, session_variant(context->session), context->today))
        snprintf(item->detail, sizeof item->detail, TONE_GOOD "done");
    else if (daily_in_progress(store, session_variant(context->session), context->today))
        snprintf(item->detail, sizeof item->detail, "in progress");
}

static void add_actions(const Context *context, Panel *panel, ItemKind kind,
                        const Action *actions) {
    for (; *actions != ACTION_NONE; actions++) {
        if (!is_offered(context, *actions))
            continue;
        Item *item = dialog_add_action(context, panel, kind, *actions);
        if (*actions == ACTION_DAILY)
            tell_daily_status(context, item);
        else if (context->window.width < ROOMY_WIDTH)
            item->detail[0] = '\0';
    }
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    static const Action DEALS[] = {ACTION_RETURN, ACTION_DAILY,    ACTION_RESTART,
                                   ACTION_NUMBER, ACTION_NEW,      ACTION_RULE_OPTIONS,
                                   ACTION_REVIEW, ACTION_CALENDAR, ACTION_NONE};
    static const Action OTHERS[] = {ACTION_STATISTICS, ACTION_HISTORY, ACTION_OPTIONS,
                                    ACTION_THEMES,     ACTION_HELP,    ACTION_MORE,
                                    ACTION_QUIT,       ACTION_NONE};
    const Menu *menu = screen->data;
    panel_begin(panel, "Menu", MENU_WIDTH);
    panel->compact = true;
    for (int game = 0; game < GAME_COUNT; game++)
        add_game(context, panel, game, &menu->rows[game]);
    add_actions(context, panel, ITEM_LEFT, DEALS);
    add_actions(context, panel, ITEM_RIGHT, OTHERS);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

/* The key of a command works whether or not it has a row. */
static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    if (action == ACTION_MENU)
        action = ACTION_CANCEL;
    if (dialog_passes(context, screen, event, action) && !action_names_pile(action))
        return action;
    return dialog_input(context, screen, event, action);
}

static const ScreenType MENU_SCREEN = {
    .choose = play_row, .change = set_row, .input = input, .paint = dialog_paint, .build = build};

/* The variant on the table, else the first in progress, else the default. */
static Variant first_setting(const Context *context, const Rules *rules) {
    if (rules == session_variant(context->session)->rules)
        return *session_variant(context->session);
    for (Variant each = {0}; next_on_row(context, rules, &each);)
        if (game_in_progress(context, &each))
            return each;
    return variant_default(rules);
}

void menu_open(Context *context) {
    Menu *menu = memory_zeroed(1, sizeof *menu);
    Screen *screen = stack_push(context, &MENU_SCREEN, menu);
    for (int game = 0; game < GAME_COUNT; game++) {
        menu->rows[game] = first_setting(context, GAMES[game]);
        if (GAMES[game] == session_variant(context->session)->rules)
            screen->panel.selected = game;
    }
}

static void build_more(const Context *context, const Screen *screen, Panel *panel) {
    static const Action LISTED[] = {ACTION_UNDO,    ACTION_REDO,  ACTION_HINT,    ACTION_SOLVE,
                                    ACTION_GO_BACK, ACTION_DRAW,  ACTION_MOVE,    ACTION_FOUNDATION,
                                    ACTION_AUTO,    ACTION_PAUSE, ACTION_REPAINT, ACTION_SUSPEND};
    (void)screen;
    panel_begin(panel, "Actions", DIALOG_NARROW);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (is_offered(context, LISTED[i]))
            dialog_add_action(context, panel, ITEM_WIDE, LISTED[i]);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType MORE_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build_more};

void menu_open_more(Context *context) {
    stack_push(context, &MORE_SCREEN, NULL);
}

static void build_pause(const Context *context, const Screen *screen, Panel *panel) {
    (void)context;
    (void)screen;
    panel_begin(panel, "Paused", DIALOG_NARROW);
    text_add(&panel->body, "The clock has stopped.");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Resume");
    panel_add_button(panel, (Command){.action = ACTION_QUIT}, "Quit");
}

/* The key that opened it closes it. */
static Action input_pause(Context *context, Screen *screen, const Event *event, Action action) {
    return dialog_input(context, screen, event, action == ACTION_PAUSE ? ACTION_CANCEL : action);
}

static const ScreenType PAUSE_SCREEN = {
    .input = input_pause, .paint = dialog_paint, .build = build_pause, .hides_cards = true};

void menu_open_pause(Context *context) {
    stack_clear(context);
    stack_push(context, &PAUSE_SCREEN, NULL);
}

static void set_option(Context *context, Screen *screen, int option, int choice) {
    Variant *variant = screen->data;
    (void)context;
    *variant = variant_with(variant, option, choice);
}

static Action play(Context *context, Screen *screen, Command command) {
    if (command.action == ACTION_NONE)
        dealing_switch(context, *(Variant *)screen->data);
    return command.action;
}

static void build_rules(const Context *context, const Screen *screen, Panel *panel) {
    const Variant *variant = screen->data;
    (void)context;
    panel_begin(panel, "House rules", DIALOG_MEDIUM);
    text_addf(&panel->body, "Each way to play %s has its own saved game and statistics.\n\n",
              variant->rules->title);
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const Option *about = &variant->rules->options[option];
        if (!variant_offers(variant, option))
            continue;
        Item *item = panel_add(panel, ITEM_WIDE, (Command){.value = option}, about->name, "");
        item->label[0] = (char)toupper((unsigned char)item->label[0]);
        for (int choice = 0; choice < option_choice_count(about); choice++)
            panel_add_choice(item, about->choices[choice].name, choice == variant->choices[option]);
    }
    panel_add_button(panel, (Command){0}, "Play");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static const ScreenType HOUSE_RULES_SCREEN = {.input = dialog_input,
                                              .paint = dialog_paint,
                                              .choose = play,
                                              .change = set_option,
                                              .build = build_rules};

void house_rules_open(Context *context) {
    Variant *variant = memory_zeroed(1, sizeof *variant);
    *variant = *session_variant(context->session);
    stack_push(context, &HOUSE_RULES_SCREEN, variant);
}
