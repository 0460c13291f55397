#include "ui/commands.h"

#include "solver/winnable.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/screens/screens.h"

static void (*const OPENERS[ACTION_COUNT])(Ui *ui) = {
    [ACTION_MENU] = menu_open,     [ACTION_OPTIONS] = options_open,
    [ACTION_THEMES] = themes_open, [ACTION_STATISTICS] = statistics_open,
    [ACTION_HELP] = help_open,     [ACTION_PAUSE] = pause_open,
};

static void offer_daily(Ui *ui) {
    const char *refusal = winnable_daily_refusal(ui_variant(ui));
    if (refusal) {
        ui_say(ui, refusal);
        return;
    }
    give_up_offer(ui, &(Record){.variant = *ui_variant(ui),
                                .deal = winnable_daily(ui_variant(ui), ui->today),
                                .day = ui->today});
}

static void cancel(Ui *ui) {
    hand_put_back(ui);
    coach_put_hint_away(&ui->coach);
    text_clear(&ui->notice);
    if (coach_busy_with(&ui->coach) != QUESTION_STUCK)
        coach_cancel(&ui->coach);
}

static void ask_solver(Ui *ui) {
    hand_put_back(ui);
    if (coach_knows(&ui->coach, QUESTION_SOLVE))
        verdict_open(ui);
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
    hand_put_back(ui);
    ui_say(ui, step(ui->session));
}

/* The commands that need a game that is still open. */
static void play(Ui *ui, Action action) {
    switch (action) {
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
        hand_put_back(ui);
        coach_ask_hint(&ui->coach);
        break;
    case ACTION_SOLVE:
        ask_solver(ui);
        break;
    default:
        if (action_names_pile(action))
            hand_select_directly(ui, action);
        else if (action_navigates(action))
            move_cursor(ui, action);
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
    if (action == ACTION_CANCEL) {
        cancel(ui);
    } else if (action == ACTION_NEW) {
        give_up_offer(ui, &(Record){0});
    } else if (action == ACTION_DAILY) {
        offer_daily(ui);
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
