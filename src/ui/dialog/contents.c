#include "ui/dialog/contents.h"

#include "app/phrases.h"
#include "app/report.h"
#include "app/tone.h"
#include "base/memory.h"

#include "ui/common.h"
#include "ui/dialog/help.h"

#include <inttypes.h>
#include <stdio.h>

enum { NARROW = 36, MEDIUM = 50, WIDE = REPORT_TABLE_WIDTH, MENU_WIDTH = 64, THEMES_WIDTH = 20 };

static void begin(Panel *panel, const char *title, int width) {
    snprintf(panel->title, sizeof panel->title, "%s", title);
    panel->wanted_width = width;
}

static void add_button(Panel *panel, Action action, int argument, const char *label, int hotkey) {
    panel_add(panel, ITEM_BUTTON, (Command){action, argument}, label, "")->hotkey = hotkey;
}

static Item *add_action(const Ui *ui, Panel *panel, ItemKind kind, Action action) {
    char key[sizeof(KeyName) + 1];
    snprintf(key, sizeof key, TONE_KEY "%s", ui_key(ui, action).text);
    return panel_add(panel, kind, (Command){action, 0}, ACTIONS[action].title, key);
}

static void add_variant(const Ui *ui, Panel *panel, const Variant *variant) {
    bool current = variant_equal(variant, ui_variant(ui));
    const Record *game =
        current ? &ui->session->game.record : store_game(&ui->session->store, variant);
    char progress[sizeof(Phrase)] = "";
    if (game->started && record_is_open(game))
        snprintf(progress, sizeof progress, TONE_GOOD "%.24s",
                 phrase_count(game->played, "move").text);
    char label[sizeof(VariantTitle) + 1];
    snprintf(label, sizeof label, "%s%s", current ? TONE_STRONG : "", variant_title(variant).text);
    panel_add(panel, ITEM_LEFT, (Command){ACTION_SWITCH_VARIANT, panel->count}, label, progress);
}

static void build_menu(const Ui *ui, Panel *panel) {
    static const Action LISTED[] = {ACTION_NEW,        ACTION_RESTART, ACTION_DAILY, ACTION_UNDO,
                                    ACTION_REDO,       ACTION_HINT,    ACTION_SOLVE, ACTION_DRAW,
                                    ACTION_FOUNDATION, ACTION_MOVE,    ACTION_AUTO,  ACTION_PAUSE,
                                    ACTION_REPAINT,    ACTION_SUSPEND, ACTION_QUIT};
    begin(panel, "Menu", MENU_WIDTH);
    for (Variant each = {0}; variant_next(&each);)
        if (variant_is_standard(&each))
            add_variant(ui, panel, &each);
    add_action(ui, panel, ITEM_LEFT, ACTION_STATISTICS)->after_gap = true;
    add_action(ui, panel, ITEM_LEFT, ACTION_OPTIONS);
    add_action(ui, panel, ITEM_LEFT, ACTION_THEMES);
    add_action(ui, panel, ITEM_LEFT, ACTION_HELP);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (action_applies(LISTED[i], ui_rules(ui)))
            add_action(ui, panel, ITEM_RIGHT, LISTED[i]);
    add_button(panel, ACTION_CANCEL, 0, "Close", 0);
}

static void add_switch(const Ui *ui, Panel *panel, Switch which, const char *label) {
    bool on = settings_on(&ui->session->settings, which);
    panel_add(panel, ITEM_LEFT, (Command){ACTION_TOGGLE, (int)which}, label,
              on ? TONE_GOOD "on" : TONE_QUIET "off");
}

static void build_options(const Ui *ui, Panel *panel) {
    begin(panel, "Options", NARROW);
    if (action_applies(ACTION_AUTO, ui_rules(ui)))
        add_switch(ui, panel, settings_autoplay_switch(ui_rules(ui)), "Autoplay safe cards");
    add_switch(ui, panel, SWITCH_WINNABLE, "Deal only winnable games");
    add_switch(ui, panel, SWITCH_CLOCK, "Show the clock");
    add_switch(ui, panel, SWITCH_ANIMATION, "Animation");
    if (ui->glyphs != GLYPHS_ASCII)
        add_switch(ui, panel, SWITCH_ASCII, "ASCII only");
    add_button(panel, ACTION_CANCEL, 0, "Close", 0);
}

/* The themes come first, so that the selection is also the index of the one to preview. */
static void build_themes(const Ui *ui, Panel *panel) {
    const ThemeList *themes = &ui->preferences->themes;
    begin(panel, "Themes", THEMES_WIDTH);
    panel->at_side = true;
    for (int i = 0; i < themes->count; i++) {
        panel_add(panel, ITEM_LEFT, (Command){ACTION_CHOOSE_THEME, i}, themes->items[i].name,
                  i == ui_chosen_theme(ui) ? "*" : "");
        panel->wanted_width =
            max_int(panel->wanted_width, canvas_measure(span_of(themes->items[i].name)) + 5);
    }
    add_button(panel, ACTION_CHOOSE_THEME, (int)(ui_look(ui).theme - themes->items), "Use", 0);
    add_button(panel, ACTION_CANCEL, 0, "Cancel", 0);
}

static void build_statistics(const Ui *ui, Panel *panel) {
    int width = panel_content_width(WIDE, ui->width);
    /* In a narrow window the game just won could be pages down. */
    VariantSpec filter = {.rules =
                              ui->dialog_below == DIALOG_WON && width < WIDE ? ui_rules(ui) : NULL};
    report_text(&ui->session->store, &filter, ui->today, width, &panel->body);
    begin(panel, "Statistics",
          width == WIDE && canvas_measure(text_span(&panel->body)) > WIDE ? WIDE : NARROW);
    add_button(panel, ACTION_CANCEL, 0, "Close", 0);
}

static void build_help(const Ui *ui, Panel *panel) {
    begin(panel, "Help", WIDE);
    help_compose(ui_rules(ui), &ui->preferences->keymap, panel_content_width(WIDE, ui->width),
                 &panel->body);
    add_button(panel, ACTION_CANCEL, 0, "Close", 0);
}

static void build_pause(Panel *panel) {
    begin(panel, "Paused", NARROW);
    text_add(&panel->body, "The clock has stopped.");
    add_button(panel, ACTION_CANCEL, 0, "Resume", 0);
    add_button(panel, ACTION_QUIT, 0, "Quit", 0);
}

static void build_give_up(const Ui *ui, Panel *panel) {
    const Record *game = &ui->session->game.record;
    bool same_deal = record_exists(&ui->offered) && deal_equal(&ui->offered.deal, &game->deal);
    begin(panel, "Give up this game?", NARROW + 4);
    text_addf(&panel->body, "%s is in progress, after %s. %s", variant_title(&game->variant).text,
              phrase_count(game->played, "move").text,
              same_deal ? "The loaded moves would replace these."
                        : "Giving it up counts as a loss.");
    add_button(panel, ACTION_GIVE_UP, 0, TONE_KEY "Y" TONE_PLAIN "es, give up", 'y');
    add_button(panel, ACTION_CANCEL, 0, TONE_KEY "N" TONE_PLAIN "o, play on", 'n');
}

static void build_dealing(const Ui *ui, Panel *panel) {
    begin(panel, "Dealing", NARROW);
    text_addf(&panel->body, "Looking for a winnable deal.\nTrying shuffle %d %.*s",
              coach_deals_tried(&ui->coach) + 1, (int)(ui->now / 400 % 4), "...");
    add_button(panel, ACTION_CANCEL, 0, "Cancel", 0);
}

static void build_verdict(const Ui *ui, Panel *panel) {
    static const char *const TITLES[] = {"Not sure", "Winnable", "Lost"};
    const Diagnosis *diagnosis = &ui->coach.diagnosis;
    begin(panel, TITLES[diagnosis->verdict], MEDIUM);
    phrase_diagnosis(&ui->session->game, diagnosis, CARDS_AS_SYMBOLS, &panel->body);
    if (diagnosis->line.count > 0) {
        text_addf(&panel->body, " The solver knows a way in %s.%s",
                  phrase_count(diagnosis->line.count, "move").text,
                  ui->session->game.record.helped
                      ? ""
                      : " If it plays any, a win counts as won with help.");
        add_button(panel, ACTION_PLAY_LINE, 1, "Next m" TONE_KEY "o" TONE_PLAIN "ve", 'o');
        add_button(panel, ACTION_PLAY_LINE, MAX_GAME_MOVES,
                   "Pla" TONE_KEY "y" TONE_PLAIN " the rest", 'y');
    } else if (diagnosis->verdict == VERDICT_UNWINNABLE) {
        if (diagnosis->last_winnable >= 0) {
            text_add(&panel->body, " You can go back to the last winnable position.");
            add_button(panel, ACTION_GO_BACK, 0, "Go " TONE_KEY "b" TONE_PLAIN "ack", 'b');
        }
        add_button(panel, ACTION_NEW, 0, "New deal", 0);
    }
    add_button(panel, ACTION_CANCEL, 0, "Close", 0);
}

static void add_figure(Panel *panel, const char *name, const char *value, bool record) {
    text_addf(&panel->body, "%-8s" TONE_STRONG "%10s" TONE_KEY "%s" TONE_PLAIN "\n", name, value,
              record ? "   New record!" : "");
}

static void add_number(Panel *panel, const char *name, int64_t value, bool record) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    add_figure(panel, name, digits, record);
}

static void build_won(const Ui *ui, Panel *panel) {
    const Session *session = ui->session;
    const Record *game = &session->game.record;
    View view = session_view(session);
    Stats stats = store_stats(&session->store, &game->variant);
    begin(panel, game->helped ? "You won, with help" : "You won!", NARROW);
    if (game->variant.rules->scored)
        add_number(panel, "Score", view.board.score, session->bests & BEST_SCORE);
    add_number(panel, "Moves", view.board.moves, session->bests & BEST_MOVES);
    add_figure(panel, "Time", phrase_time(game->elapsed_ms / 1000).text,
               session->bests & BEST_TIME);
    add_number(panel, "Streak", stats.streak, (session->bests & BEST_STREAK) && stats.streak > 1);
    if (game->variant.vegas)
        add_number(panel, "Total", stats.total_score, false);
    if (game->day && game->day == stats.daily_last)
        add_figure(panel, "Daily", phrase_count(stats.daily_run, "day").text, false);
    text_addf(&panel->body, "\n%s\nWon %" PRId64 " of %" PRId64 " (%d%%)",
              variant_title(&game->variant).text, stats.won, stats.played,
              report_win_percent(&stats));
    add_button(panel, ACTION_NEW, 0, "New deal", 0);
    add_button(panel, ACTION_STATISTICS, 0, "Statistics", 0);
    add_button(panel, ACTION_QUIT, 0, "Quit", 0);
}

void dialog_build(const Ui *ui, Panel *panel) {
    *panel = (Panel){.count = 0};
    switch (ui->dialog) {
    case DIALOG_MENU:
        build_menu(ui, panel);
        break;
    case DIALOG_OPTIONS:
        build_options(ui, panel);
        break;
    case DIALOG_THEMES:
        build_themes(ui, panel);
        break;
    case DIALOG_STATISTICS:
        build_statistics(ui, panel);
        break;
    case DIALOG_HELP:
        build_help(ui, panel);
        break;
    case DIALOG_GIVE_UP:
        build_give_up(ui, panel);
        break;
    case DIALOG_DEALING:
        build_dealing(ui, panel);
        break;
    case DIALOG_VERDICT:
        build_verdict(ui, panel);
        break;
    case DIALOG_WON:
        build_won(ui, panel);
        break;
    default:
        build_pause(panel);
    }
    panel_arrange(panel, ui->width, ui->height);
}
