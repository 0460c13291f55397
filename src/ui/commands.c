#include "ui/commands.h"

#include "solver/winnable.h"
#include "ui/common.h"
#include "ui/hand.h"

#include <string.h>

/* Most winnable deals are found within this time, and then need no dialog. */
enum { QUICK_DEAL_MS = 60 };

static const Record NEW_DEAL = {0};

static void start_deal(Ui *ui, const Record *given) {
    coach_deal(&ui->coach, given);
    bool searching = coach_busy_with(&ui->coach) == QUESTION_DEAL &&
                     coach_collect(&ui->coach, QUICK_DEAL_MS) == QUESTION_NONE;
    ui_open_dialog(ui, searching ? DIALOG_DEALING : DIALOG_NONE);
}

void command_offer_deal(Ui *ui, const Record *given) {
    if (!session_would_discard(ui->session, given)) {
        start_deal(ui, given);
        return;
    }
    record_copy(&ui->offered, given);
    ui_open_dialog(ui, DIALOG_GIVE_UP);
}

static void offer_daily(Ui *ui) {

    command_offer_deal(ui, &(Record){.variant = *ui_variant(ui),
                                     .deal = winnable_daily(ui_variant(ui), ui->today),
                                     .day = ui->today});
}

static void switch_variant(Ui *ui, int row) {
    Variant variant = {0};
    while (row >= 0 && variant_next(&variant))
        row -= variant_is_standard(&variant);
    if (variant_equal(&variant, ui_variant(ui)))
        return;
    session_switch(ui->session, &variant);
    if (ui->session->stand_in)
        start_deal(ui, &NEW_DEAL);
}

static void toggle(Ui *ui, Switch which) {
    Settings choice = {0};
    choice.switches[which] = settings_on(&ui->session->settings, which) ? CHOICE_OFF : CHOICE_ON;
    session_choose(ui->session, &choice);
}

static void choose_theme(Ui *ui, int index) {
    Settings choice = {0};
    memcpy(choice.theme, ui->preferences->themes.items[index].name, sizeof choice.theme);
    session_choose(ui->session, &choice);
}

static void cancel(Ui *ui) {
    if (ui->dialog == DIALOG_DEALING && ui->session->stand_in) {
        session_start_random(ui->session);
        ui_say(ui, "this is an ordinary deal, not a proved one");
    }
    if (ui->dialog == DIALOG_NONE) {
        ui_put_back(ui);
        coach_put_hint_away(&ui->coach);
        text_clear(&ui->notice);
    }
    if (coach_busy_with(&ui->coach) != QUESTION_STUCK)
        coach_cancel(&ui->coach);
    ui_open_dialog(ui, ui->dialog_below);
}

static void ask_solver(Ui *ui) {
    ui_put_back(ui);
    if (coach_knows(&ui->coach, QUESTION_SOLVE))
        ui_open_dialog(ui, DIALOG_VERDICT);
    else
        coach_ask(&ui->coach, QUESTION_SOLVE);
}

static void move_cursor(Ui *ui, Action action) {
    const Rules *rules = ui_rules(ui);
    View view = session_view(ui->session);
    int step = action_step(action);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        ui->cursor = cursor_sideways(rules, &view, ui->cursor, step);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        ui->cursor = cursor_vertical(rules, &view, ui->cursor, step, ui->held.pile == NO_PILE);
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        ui->cursor = cursor_cycle(rules, &view, ui->cursor, step);
}

static void step_through_history(Ui *ui, const char *(*step)(Session *session)) {
    ui_put_back(ui);
    ui_say(ui, step(ui->session));
}

/* The commands that need a game that is still open. */
static void play(Ui *ui, Command command) {
    switch (command.action) {
    case ACTION_SELECT:
        hand_select(ui);
        break;
    case ACTION_DRAW:
        hand_draw(ui);
        break;
    case ACTION_FOUNDATION:
        hand_send_home(ui, hand_subject(ui).pile);
        break;
    case ACTION_MOVE:
        hand_move_obviously(ui, hand_subject(ui));
        break;
    case ACTION_AUTO:
        step_through_history(ui, session_play_safe_cards);
        break;
    case ACTION_UNDO:
        step_through_history(ui, session_undo);
        break;
    case ACTION_REDO:
        step_through_history(ui, session_redo);
        break;
    case ACTION_HINT:
        ui_put_back(ui);
        coach_ask_hint(&ui->coach);
        break;
    case ACTION_SOLVE:
        ask_solver(ui);
        break;
    case ACTION_PLAY_LINE:
        ui_say(ui, coach_play_line(&ui->coach, command.argument));
        break;
    case ACTION_GO_BACK:
        ui_say(ui, coach_go_back(&ui->coach));
        break;
    default:
        if (action_names_pile(command.action))
            hand_select_directly(ui, command.action);
        else if (action_navigates(command.action))
            move_cursor(ui, command.action);
    }
}

static Dialog dialog_opened_by(Action action) {
    switch (action) {
    case ACTION_MENU:
        return DIALOG_MENU;
    case ACTION_OPTIONS:
        return DIALOG_OPTIONS;
    case ACTION_THEMES:
        return DIALOG_THEMES;
    case ACTION_STATISTICS:
        return DIALOG_STATISTICS;
    case ACTION_HELP:
        return DIALOG_HELP;
    case ACTION_PAUSE:
        return DIALOG_PAUSE;
    default:
        return DIALOG_NONE;
    }
}

Request command_request(Action action) {
    return action == ACTION_QUIT      ? REQUEST_QUIT
           : action == ACTION_SUSPEND ? REQUEST_SUSPEND
           : action == ACTION_REPAINT ? REQUEST_REPAINT
                                      : REQUEST_NONE;
}

/* The commands that leave an open dialog as it is. True if this was one. */
static bool perform_in_place(Ui *ui, Command command) {
    if (command_request(command.action) != REQUEST_NONE)
        ui->request = command_request(command.action);
    else if (command.action == ACTION_TOGGLE)
        toggle(ui, (Switch)command.argument);
    else
        return command.action == ACTION_NONE;
    return true;
}

void command_perform(Ui *ui, Command command) {
    if (perform_in_place(ui, command))
        return;
    Dialog opened = dialog_opened_by(command.action);
    if (command.action == ACTION_CANCEL || (opened != DIALOG_NONE && opened == ui->dialog)) {
        cancel(ui);
        return;
    }
    if (opened != DIALOG_NONE || ui->dialog != DIALOG_NONE)
        ui_open_dialog(ui, opened);
    if (opened != DIALOG_NONE)
        return;
    switch (command.action) {
    case ACTION_NEW:
        command_offer_deal(ui, &NEW_DEAL);
        break;
    case ACTION_DAILY:
        offer_daily(ui);
        break;
    case ACTION_GIVE_UP:
        start_deal(ui, &ui->offered);
        break;
    case ACTION_RESTART:
        session_restart(ui->session);
        ui_say(ui, "back at the deal");
        break;
    case ACTION_SWITCH_VARIANT:
        switch_variant(ui, command.argument);
        break;
    case ACTION_CHOOSE_THEME:
        choose_theme(ui, command.argument);
        break;
    default:
        if (game_is_won(&ui->session->game))
            ui_open_dialog(ui, DIALOG_WON);
        else
            play(ui, command);
    }
}
