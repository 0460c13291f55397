#include "ui/screens/menu.h"

#include "app/today.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "ui/screens/dialog.h"

static void add_today(const Context *context, Panel *panel) {
    int won = today_of(session_store(context->session), context->today).won;
    Item *item = dialog_add_action(context, panel, ACTION_TODAY);
    if (won == 0)
        return;
    text_clear(&item->detail);
    text_add(&item->detail, TONE_GOOD);
    /* TRANSLATORS: how many of the day's deals are won. */
    text_addf(&item->detail, _("%d of %d"), won, DEALS_A_DAY);
    text_addf(&item->detail, "  " TONE_KEY "%s", window_key(&context->window, ACTION_TODAY).text);
}

static void build_menu(const Context *context, const Screen *screen, Panel *panel) {
    static const Action LISTED[] = {ACTION_GAMES,  ACTION_NEW,        ACTION_RESTART, ACTION_NUMBER,
                                    ACTION_REVIEW, ACTION_STATISTICS, ACTION_OPTIONS, ACTION_MORE,
                                    ACTION_HELP,   ACTION_QUIT};
    (void)screen;
    panel_begin(panel, _("Menu"), DIALOG_NARROW);
    if (session_can_return(context->session))
        dialog_add_action(context, panel, ACTION_RETURN);
    add_today(context, panel);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        dialog_add_action(context, panel, LISTED[i])->starts_set =
            LISTED[i] == ACTION_NEW || LISTED[i] == ACTION_STATISTICS;
}

/* The key of a command works whether or not it has a row. */
static Action input_menu(Context *context, Screen *screen, const Event *event, Action action) {
    if (dialog_passes(context, screen, event, action) && !action_names_pile(action))
        return action;
    return dialog_input(context, screen, event, action);
}

void menu_open(Context *context) {
    static const ScreenType MENU = {DIALOG(build_menu, input_menu), .closed_by = ACTION_MENU};
    stack_push(context, &MENU, NULL);
}

/* So that the mouse can reach the commands that the key bar has no room for. */
static void build_more(const Context *context, const Screen *screen, Panel *panel) {
    static const Action LISTED[] = {ACTION_UNDO,    ACTION_REDO,   ACTION_HINT,  ACTION_SOLVE,
                                    ACTION_GO_BACK, ACTION_DRAW,   ACTION_MOVE,  ACTION_FOUNDATION,
                                    ACTION_AUTO,    ACTION_FAIR,   ACTION_SHARE, ACTION_PAUSE,
                                    ACTION_REPAINT, ACTION_SUSPEND};
    (void)screen;
    panel_begin(panel, _("Actions"), DIALOG_NARROW);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (action_applies(LISTED[i], session_variant(context->session)->rules))
            dialog_add_action(context, panel, LISTED[i]);
}

void menu_open_more(Context *context) {
    static const ScreenType MORE = {DIALOG(build_more, dialog_input)};
    stack_push(context, &MORE, NULL);
}

static void build_pause(const Context *context, const Screen *screen, Panel *panel) {
    (void)context;
    (void)screen;
    panel_begin(panel, _("Paused"), DIALOG_NARROW);
    text_add(&panel->body, _("The clock has stopped."));
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, _("Resume"));
    panel_add_button(panel, (Command){.action = ACTION_QUIT}, _("Quit"));
}

void menu_open_pause(Context *context) {
    static const ScreenType PAUSE = {DIALOG(build_pause, dialog_input), .closed_by = ACTION_PAUSE,
                                     .hides_cards = true};
    stack_clear(context);
    stack_push(context, &PAUSE, NULL);
}
