#include "ui/ui.h"

#include "ui/appearance.h"
#include "ui/coaching.h"
#include "ui/commands.h"
#include "ui/hand.h"
#include "ui/key_bar.h"
#include "ui/messages.h"
#include "ui/motion.h"
#include "ui/pointer.h"
#include "ui/screens/screens.h"

enum { NOTICE_MS = 4000, REPEATED_CLICK_MS = 1000 };

static void celebrate(Ui *ui, bool just_won) {
    /* The player's own move has a glide of its own. */
    if (just_won && motion_is_allowed(ui))
        ui->animation = animation_start(&ui->session->game, ui->played + 1, ui->now);
    else
        won_open(ui);
}

/* Brings the cursor, the marks and the dialogs in line with a position that has changed. */
static void follow_game(Ui *ui) {
    const Session *session = ui->session;
    const Record *record = &session->game.record;
    View view = session_view(session);
    bool same_game = ui->game_id == record->id && ui->cursor.pile != NO_PILE;
    hand_put_back(ui);
    ui->cursor = same_game ? cursor_settle(ui_variant(ui), &view, ui->cursor)
                           : cursor_home(ui_variant(ui), &view);
    ui->animation.running = false;
    motion_follow(ui, same_game && !ui->dropping_input && !ui->dropped);
    if (stack_top_is(ui, &VERDICT_SCREEN))
        stack_pop(ui);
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
    session_set_away(session, !stack_shows_cards(ui));
}

void ui_open(Ui *ui, Session *session, const Preferences *preferences, ColourDepth depth,
             Repertoire glyphs, void (*wake)(void)) {
    *ui = (Ui){.session = session,
               .preferences = preferences,
               .depth = depth,
               .glyphs = glyphs,
               .cursor = NO_PICK,
               .held = NO_PICK};
    stack_push(ui, &TABLE_SCREEN, NULL);
    coach_open(&ui->coach, session, wake);
    text_add(&ui->notice, text_string(&preferences->complaints));
}

void ui_close(Ui *ui) {
    stack_clear(ui);
    coach_close(&ui->coach);
    text_free(&ui->message);
    text_free(&ui->notice);
}

void ui_resize(Ui *ui, int width, int height) {
    ui->width = width;
    ui->height = height;
    if (ui->pointer.gripping)
        hand_put_back(ui);
}

void ui_begin(Ui *ui, const Opening *opening, int64_t now) {
    ui->now = ui->notice_since = now;
    if (session_needs_deal(ui->session, opening))
        give_up_offer(ui, &opening->given);
    reconcile(ui);
}

void ui_overtaken(Ui *ui) {
    ui->dropping_input = true;
    stack_clear(ui);
    ui_say(ui, SESSION_OVERTAKEN);
    reconcile(ui);
}

/* The table's buttons can be clicked from under a dialog too. */
static Action button_under(const Ui *ui, const Event *event) {
    const Press *last = &ui->pointer.press;
    if (event->kind != EVENT_PRESS || ui->animation.running || !stack_shows_cards(ui))
        return ACTION_NONE;
    /* Click after click means one button, even if the first has changed the bar. */
    if (last->button != ACTION_NONE && event->x == last->x && event->y == last->y &&
        ui->now - last->at <= REPEATED_CLICK_MS)
        return last->button;
    Buttons bar = key_bar(ui);
    return buttons_action_at(ui, &bar, event->x, event->y);
}

static void route(Ui *ui, const Event *event, Action button) {
    Screen *top = stack_top(ui);
    if (button == ACTION_NONE) {
        top->type->input(ui, top, event);
        return;
    }
    ui->pointer.press.button = button;
    bool closes = (button == ACTION_MENU && top->type == &MENU_SCREEN) ||
                  (button == ACTION_HELP && top->type == &HELP_SCREEN);
    stack_clear(ui);
    if (!closes)
        command_perform(ui, button);
}

static void prepare_for_input(Ui *ui, const Event *event) {
    motion_cut(ui);
    ui->last_action = ui->this_action;
    ui->last_action_at = ui->this_action_at;
    ui->this_action = ACTION_NONE;
    ui->this_action_at = ui->now;
    ui->dropped = false;
    pointer_note(ui, event);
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
    Action button = button_under(ui, event);
    if (event_is_deliberate(event) && !ui->dropping_input)
        prepare_for_input(ui, event);

    Action action = ui_action(ui, event);
    if (command_request(action) != REQUEST_NONE)
        command_perform(ui, action);
    else if (ui_fits(ui) && !ui->dropping_input)
        route(ui, event, button);
    reconcile(ui);
}

void ui_update(Ui *ui, int64_t now) {
    ui->now = now;
    session_tick(ui->session, now);
    coaching_update(ui);
    Screen *top = stack_top(ui);
    if (top->type->update)
        top->type->update(ui, top);
    reconcile(ui);
}

void ui_rest(Ui *ui) {
    ui->dropping_input = false;
    coach_keep_watch(&ui->coach);
}

int ui_timeout(const Ui *ui) {
    const Session *session = ui->session;
    const Screen *top = &ui->screens.items[ui->screens.count - 1];
    if (motion_frame_ms(ui) >= 0)
        return motion_frame_ms(ui);
    int timeout = top->type->timeout ? top->type->timeout(ui, top) : -1;
    if (timeout >= 0)
        return timeout;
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
