#include "ui/ui.h"

#include "ui/bars.h"
#include "ui/commands.h"
#include "ui/common.h"
#include "ui/dialog/control.h"
#include "ui/pointer.h"

enum { NOTICE_MS = 4000, DEALING_REFRESH_MS = 200 };

static void celebrate(Ui *ui, bool just_won) {
    bool moving = settings_on(&ui->session->settings, SWITCH_ANIMATION) && !ui_look(ui).theme->lean;
    /* The player's own move has already been seen. */
    if (just_won && moving)
        ui->animation = animation_start(&ui->session->game, ui->played + 1, ui->now);
    else
        ui_open_dialog(ui, DIALOG_WON);
}

/* Brings the cursor, the marks and the dialogs in line with a position that has changed. */
static void follow_game(Ui *ui) {
    const Session *session = ui->session;
    const Record *record = &session->game.record;
    View view = session_view(session);
    bool same_game = ui->game_id == record->id && ui->cursor.pile != NO_PILE;
    ui_put_back(ui);
    ui->cursor = same_game ? cursor_settle(ui_rules(ui), &view, ui->cursor)
                           : cursor_home(ui_rules(ui), &view);
    ui->pointer.last_pick = NO_PICK;
    ui->animation.running = false;
    if (ui->dialog == DIALOG_VERDICT)
        ui_open_dialog(ui, DIALOG_NONE);
    /* More moves cannot revive a dead game, so its notice need not blink meanwhile. */
    ui->stuck = ui->stuck && same_game && record->played > ui->played;
    if (game_is_won(&session->game))
        celebrate(ui, same_game && !ui->dropping_input && record->played > ui->played);
    ui->revision = session->revision;
    ui->game_id = record->id;
    ui->played = record->played;
}

/* Ends every entry point: whatever happened, the Ui is consistent again afterward. */
static void reconcile(Ui *ui) {
    Session *session = ui->session;
    if (ui->revision != session->revision)
        follow_game(ui);

    if (session->store.notices.length > 0) {
        text_add(&ui->notice, text_string(&session->store.notices));
        text_clear(&session->store.notices);
        ui->notice_since = ui->now;
    }
    session_set_away(session, !ui_shows_table(ui));
}

void ui_open(Ui *ui, Session *session, const Preferences *preferences, ColourDepth depth,
             Repertoire glyphs, void (*wake)(void)) {
    *ui = (Ui){.session = session,
               .preferences = preferences,
               .depth = depth,
               .glyphs = glyphs,
               .cursor = NO_PICK,
               .held = NO_PICK};
    coach_open(&ui->coach, session, wake);
    text_add(&ui->notice, text_string(&preferences->complaints));
}

void ui_close(Ui *ui) {
    coach_close(&ui->coach);
    record_free(&ui->offered);
    text_free(&ui->message);
    text_free(&ui->notice);
}

void ui_resize(Ui *ui, int width, int height) {
    ui->width = width;
    ui->height = height;
    if (ui->pointer.gripping)
        ui_put_back(ui);
}

void ui_begin(Ui *ui, const Opening *opening, int64_t now) {
    ui->now = ui->notice_since = now;
    if (session_needs_deal(ui->session, opening))
        command_offer_deal(ui, &opening->given);
    reconcile(ui);
}

void ui_overtaken(Ui *ui) {
    ui->dropping_input = true;
    ui_open_dialog(ui, DIALOG_NONE);
    ui_say(ui, SESSION_OVERTAKEN);
    reconcile(ui);
}

static void end_animation(Ui *ui) {
    ui->animation.running = false;
    ui_open_dialog(ui, DIALOG_WON);
}

/* A key or a press, rather than the tail of one. */
static bool is_deliberate(const Event *event) {
    return event->kind == EVENT_KEY || event->kind == EVENT_PRESS ||
           event->kind == EVENT_RIGHT_PRESS;
}

static void route(Ui *ui, const Event *event, Action key_action) {
    bool bars_work = event->kind == EVENT_PRESS && ui->dialog != DIALOG_DEALING;
    Action button = bars_work ? bars_action_at(ui, event->x, event->y) : ACTION_NONE;
    if (button != ACTION_NONE)
        command_perform(ui, (Command){button, 0});
    else if (ui->dialog != DIALOG_NONE)
        command_perform(ui, dialog_input(ui, event));
    else if (event->kind == EVENT_KEY)
        command_perform(ui, (Command){key_action, 0});
    else if (!game_is_won(&ui->session->game))
        pointer_input(ui, event);
    else if (event->kind == EVENT_PRESS)
        ui_open_dialog(ui, DIALOG_WON);
}

static void prepare_for_input(Ui *ui, const Event *event) {
    text_clear(&ui->message);
    if (ui->now - ui->notice_since >= NOTICE_MS)
        text_clear(&ui->notice);
    if (event->kind == EVENT_KEY)
        ui->pointer.gripping = ui->pointer.dragging = false;
}

void ui_input(Ui *ui, const Event *event, int64_t now) {
    bool is_key = event->kind == EVENT_KEY;
    if (event->kind == EVENT_STATUS ||
        (!is_key && !settings_on(&ui->session->settings, SWITCH_MOUSE)))
        return;
    ui->now = now;
    session_touch(ui->session, now);
    if (event->kind != EVENT_DRAG)
        ui->pointer.down = event->kind == EVENT_PRESS;
    if (is_deliberate(event) && !ui->dropping_input)
        prepare_for_input(ui, event);

    Action action = is_key ? ui->preferences->keymap.actions[event->key] : ACTION_NONE;
    if (command_request(action) != REQUEST_NONE)
        command_perform(ui, (Command){action, 0});
    else if (ui->animation.running && is_deliberate(event))
        end_animation(ui);
    else if (ui_fits(ui) && !ui->dropping_input && !ui->animation.running)
        route(ui, event, action);
    reconcile(ui);
}

static void take_answer(Ui *ui) {
    Coach *coach = &ui->coach;
    Question answered = coach_collect(coach, 0);
    if (answered == QUESTION_DEAL)
        ui_open_dialog(ui, DIALOG_NONE);
    if (coach_knows(coach, QUESTION_STUCK))
        ui->stuck = coach->stuck;
    if (answered == QUESTION_SOLVE && ui->dialog == DIALOG_NONE)
        ui_open_dialog(ui, DIALOG_VERDICT);
    if (coach->hints_asked > 0 && coach_knows(coach, QUESTION_HINT) && !coach_hint(coach)) {
        coach_put_hint_away(coach);
        ui_say(ui, ui->stuck ? NULL : "no move is worth making");
    }
}

void ui_update(Ui *ui, int64_t now) {
    ui->now = now;
    session_tick(ui->session, now);
    take_answer(ui);
    if (ui->animation.running && animation_is_over(&ui->animation, now))
        end_animation(ui);
    reconcile(ui);
}

void ui_rest(Ui *ui) {
    ui->dropping_input = false;
    if (coach_busy_with(&ui->coach) == QUESTION_NONE)
        coach_ask(&ui->coach, QUESTION_STUCK);
}

int ui_timeout(const Ui *ui) {
    const Session *session = ui->session;
    if (ui->animation.running)
        return FRAME_MS;
    if (ui->dialog == DIALOG_DEALING)
        return DEALING_REFRESH_MS;
    if (settings_on(&session->settings, SWITCH_CLOCK) &&
        stopwatch_is_counting(&session->watch, ui->now))
        return (int)(1000 - session->game.record.elapsed_ms % 1000);
    return -1;
}

Request ui_take_request(Ui *ui) {
    Request request = ui->pointer.down ? REQUEST_NONE : ui->request;
    if (request != REQUEST_NONE)
        ui->request = REQUEST_NONE;
    return request;
}
