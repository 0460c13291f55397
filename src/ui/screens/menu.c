/* The menu: a row for each game, and the ways to the other screens. */
#include "app/daily.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/commands.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <stdio.h>

enum { MENU_WIDTH = 72 };

/* The screen's data: the variant that each game's row is set to. */
typedef struct {
    Variant rows[GAME_COUNT];
} Menu;

/* NULL unless the variant has a game in progress. */
static const Record *game_in_progress(const Ui *ui, const Variant *variant) {
    const Record *game = variant_equal(variant, ui_variant(ui)) && !ui->session->practice
                             ? &ui->session->game.record
                             : store_game(&ui->session->store, variant);
    return game->started && record_is_open(game) ? game : NULL;
}

/* Steps through the variants on a game's row, starting from no variant. House rules are there only
 * while they are being played. */
static bool next_on_row(const Ui *ui, const Rules *rules, Variant *variant) {
    if (!variant->rules) {
        *variant = variant_default(rules);
        return true;
    }
    while (variant_next(variant) && variant->rules == rules)
        if (variant_is_standard(variant) || variant_equal(variant, ui_variant(ui)) ||
            game_in_progress(ui, variant))
            return true;
    return false;
}

static void set_row(Ui *ui, int game, int choice) {
    Variant *row = &((Menu *)stack_top(ui)->data)->rows[game];
    *row = (Variant){0};
    for (int i = 0; i <= choice; i++)
        next_on_row(ui, GAMES[game], row);
}

static void play_row(Ui *ui, int game) {
    dealing_switch(ui, ((Menu *)stack_top(ui)->data)->rows[game]);
}

static void add_game(const Ui *ui, Panel *panel, int game, const Variant *set) {
    const Record *saved = game_in_progress(ui, set);
    char label[sizeof(VariantTitle)], progress[sizeof(Phrase)] = "";
    snprintf(label, sizeof label, "%s%s", set->rules == ui_rules(ui) ? TONE_STRONG : "",
             set->rules->title);
    if (saved)
        snprintf(progress, sizeof progress, TONE_GOOD "%.24s",
                 phrase_count(saved->played, "move").text);
    Item *item =
        panel_add(panel, ITEM_WIDE, (Command){.run = play_row, .change = set_row, .argument = game},
                  label, progress);
    for (Variant each = {0}; next_on_row(ui, set->rules, &each);)
        panel_add_choice(item, *each.detail ? each.detail : "standard", variant_equal(&each, set));
}

static void tell_daily_status(const Ui *ui, Item *item) {
    const Store *store = &ui->session->store;
    if (daily_is_done(store, ui_variant(ui), ui->today))
        snprintf(item->detail, sizeof item->detail, TONE_GOOD "done");
    else if (daily_in_progress(store, ui_variant(ui), ui->today))
        snprintf(item->detail, sizeof item->detail, "in progress");
}

static void add_actions(const Ui *ui, Panel *panel, ItemKind kind, const Action *actions) {
    for (; *actions != ACTION_NONE; actions++) {
        if (!command_is_offered(ui, *actions))
            continue;
        Item *item = dialog_add_action(ui, panel, kind, *actions);
        if (*actions == ACTION_DAILY)
            tell_daily_status(ui, item);
        else if (ui->width < ROOMY_WIDTH)
            item->detail[0] = '\0';
    }
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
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
        add_game(ui, panel, game, &menu->rows[game]);
    add_actions(ui, panel, ITEM_LEFT, DEALS);
    add_actions(ui, panel, ITEM_RIGHT, OTHERS);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

/* The key of a command works whether or not it has a row. */
static void input(Ui *ui, Screen *screen, const Event *event) {
    Action action = dialog_unused_action(ui, screen, event);
    if (action == ACTION_MENU)
        stack_pop(ui);
    else if (action != ACTION_NONE && !action_names_pile(action))
        command_perform(ui, action);
    else
        dialog_input(ui, screen, event);
}

const ScreenType MENU_SCREEN = {
    .input = input, .paint = dialog_paint, .build = build, .close = dialog_free_data};

/* The variant on the table, else the first in progress, else the default. */
static Variant first_setting(const Ui *ui, const Rules *rules) {
    if (rules == ui_rules(ui))
        return *ui_variant(ui);
    for (Variant each = {0}; next_on_row(ui, rules, &each);)
        if (game_in_progress(ui, &each))
            return each;
    return variant_default(rules);
}

void menu_open(Ui *ui) {
    Menu *menu = memory_zeroed(1, sizeof *menu);
    Screen *screen = stack_push(ui, &MENU_SCREEN, menu);
    for (int game = 0; game < GAME_COUNT; game++) {
        menu->rows[game] = first_setting(ui, GAMES[game]);
        if (GAMES[game] == ui_rules(ui))
            screen->panel.selected = game;
    }
}
