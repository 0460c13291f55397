#include "ui/commands.h"

#include "app/daily.h"
#include "ui/best_place.h"
#include "ui/coaching.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/screens/screens.h"

static void (*const OPENERS[ACTION_COUNT])(Ui *ui) = {
    [ACTION_MENU] = menu_open,
    [ACTION_MORE] = more_open,
    [ACTION_OPTIONS] = options_open,
    [ACTION_RULE_OPTIONS] = house_rules_open,
    [ACTION_NUMBER] = number_open,
    [ACTION_THEMES] = themes_open,
    [ACTION_STATISTICS] = statistics_open,
    [ACTION_HELP] = help_open,
    [ACTION_PAUSE] = pause_open,
    [ACTION_REVIEW] = review_open,
    [ACTION_HISTORY] = history_open,
    [ACTION_CALENDAR] = calendar_open,
};

static bool has_house_rules(const Rules *rules) {
    for (int option = 0; option < MAX_OPTIONS; option++)
        if (rules->options[option].house_rule)
            return true;
    return false;
}

bool command_is_offered(const Ui *ui, Action action) {
    if (action == ACTION_RETURN)
        return ui->session->practice || ui->session->game.record.day != 0;
    if (action == ACTION_RULE_OPTIONS)
        return has_house_rules(ui_rules(ui));
    return action_applies(action, ui_rules(ui));
}

static void offer_daily(Ui *ui) {
    Record daily = {0};
    Error error;
    if (daily_game(ui_variant(ui), ui->today, ui->today, &daily, &error))
        give_up_offer(ui, &daily);
    else
        ui_say(ui, error.message);
}

static void return_to_game(Ui *ui) {
    if (ui->session->practice)
        session_end_practice(ui->session);
    else if (ui->session->game.record.day != 0)
        session_leave_daily(ui->session);
    if (ui->session->stand_in)
        dealing_start(ui, &(Record){0});
}

static void step_through_history(Ui *ui, const char *(*step)(Session *session)) {
    hand_put_back(ui);
    ui_say(ui, step(ui->session));
}

/* The commands that need a game that is still open. */
static void play(Ui *ui, Action action) {
    bool repeated = action == ui->last_action && ui->now - ui->last_action_at <= DOUBLE_PRESS_MS;
    switch (action) {
    case ACTION_SELECT:
        if (!coaching_accept(ui))
            hand_select(ui, repeated);
        break;
    case ACTION_DRAW:
        hand_draw(ui);
        break;
    case ACTION_FOUNDATION:
        hand_send_home(ui, hand_subject(ui).pile);
        break;
    case ACTION_MOVE:
        best_place_move(ui);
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
        coaching_ask_hint(ui);
        break;
    case ACTION_SOLVE:
        coaching_ask_solver(ui);
        break;
    case ACTION_STEP:
        if (coaching_next_in_line(ui))
            coaching_follow_line(ui, 1);
        break;
    case ACTION_FINISH:
        coaching_finish(ui);
        break;
    case ACTION_GO_BACK:
        coaching_go_back(ui);
        break;
    default:
        if (action_names_pile(action))
            hand_select_directly(ui, action, repeated);
        else if (action_navigates(action))
            hand_steer(ui, action);
    }
}

Request command_request(Action action) {
    return action == ACTION_QUIT      ? REQUEST_QUIT
           : action == ACTION_SUSPEND ? REQUEST_SUSPEND
           : action == ACTION_REPAINT ? REQUEST_REPAINT
                                      : REQUEST_NONE;
}

static void perform_at_table(Ui *ui, Action action) {
    stack_clear(ui);
    ui->this_action = action;
    if (action == ACTION_CANCEL) {
        hand_put_back(ui);
        coaching_dismiss(ui);
        text_clear(&ui->notice);
    } else if (action == ACTION_NEW) {
        give_up_offer(ui, &(Record){0});
    } else if (action == ACTION_DAILY) {
        offer_daily(ui);
    } else if (action == ACTION_RETURN) {
        return_to_game(ui);
    } else if (action == ACTION_RESTART) {
        session_restart(ui->session);
        ui_say(ui, "back at the deal");
    } else if (game_is_won(&ui->session->game)) {
        won_open(ui);
    } else {
        play(ui, action);
    }
}

void command_perform(Ui *ui, Action action) {
    if (command_request(action) != REQUEST_NONE)
        ui->request = command_request(action);
    else if (OPENERS[action])
        OPENERS[action](ui);
    else if (action != ACTION_NONE)
        perform_at_table(ui, action);
}
