#include "ui/ui.h"

#include "base/language.h"
#include "ui/screens/dealing.h"
#include "ui/screens/games.h"
#include "ui/screens/help.h"
#include "ui/screens/menu.h"
#include "ui/screens/options.h"
#include "ui/screens/result.h"
#include "ui/screens/review.h"
#include "ui/screens/statistics.h"
#include "ui/screens/today.h"

enum { REPEATED_CLICK_MS = 1000 };

/* The actions that open a screen or change the game. Any other is the table's. */
static void (*const COMMANDS[ACTION_COUNT])(Context *context) = {
    [ACTION_MENU] = menu_open,
    [ACTION_MORE] = menu_open_more,
    [ACTION_PAUSE] = menu_open_pause,
    [ACTION_OPTIONS] = options_open,
    [ACTION_THEMES] = options_open_themes,
    [ACTION_GAMES] = games_open,
    [ACTION_RULE_OPTIONS] = games_open_options,
    [ACTION_STATISTICS] = statistics_open,
    [ACTION_HISTORY] = statistics_open_history,
    [ACTION_TODAY] = today_open,
    [ACTION_CALENDAR] = today_open_calendar,
    [ACTION_HELP] = help_open,
    [ACTION_REVIEW] = review_open,
    [ACTION_NEW] = dealing_offer_new,
    [ACTION_FAIR] = dealing_offer_fair,
    [ACTION_DAILY] = dealing_offer_daily,
    [ACTION_NUMBER] = dealing_ask_name,
    [ACTION_RETURN] = dealing_return,
};

/* These work at all times, whichever screen is on top. */
static bool is_for_terminal(Action action) {
    return action == ACTION_QUIT || action == ACTION_SUSPEND || action == ACTION_REPAINT;
}

static void perform(Ui *ui, Action action) {
    if (is_for_terminal(action)) {
        ui->request = action;
    } else if (action == ACTION_SHARE) {
        result_share(&ui->context, &ui->shared);
        ui->request = action;
    } else if (COMMANDS[action]) {
        COMMANDS[action](&ui->context);
    } else if (action != ACTION_NONE) {
        stack_clear(&ui->context);
        table_perform(&ui->context, &ui->table, action);
    }
}

/* Ends every entry point: whatever happened, the Ui is consistent again afterward. */
static void reconcile(Ui *ui) {
    Context *context = &ui->context;
    table_follow(context, &ui->table, !ui->dropping_input);
    Text *trouble = &session_files(context->session)->notices;
    const char *star_news = session_take_star_news(context->session);
    if (trouble->length > 0 || star_news)
        context->messages.notice_since = context->now;
    text_add_span(&context->messages.notice, text_span(trouble));
    text_clear(trouble);
    if (star_news)
        text_add_sentence(&context->messages.notice, "%s", star_news);
    session_set_away(context->session, !stack_shows_cards(context) || ui->table.advice.stuck);
}

void ui_open(Ui *ui, Session *session, const Preferences *preferences, ColourDepth depth,
             Repertoire glyphs, void (*wake)(void)) {
    *ui = (Ui){.context = {.session = session,
                           .window = {.preferences = preferences,
                                      .settings = session_settings(session),
                                      .depth = depth,
                                      .glyphs = glyphs}}};
    coach_open(&ui->context.coach, session, wake);
    table_open(&ui->context, &ui->table);
    text_add(&ui->context.messages.notice, text_string(&preferences->complaints));
}

void ui_close(Ui *ui) {
    stack_clear(&ui->context);
    coach_close(&ui->context.coach);
    text_free(&ui->shared);
    messages_free(&ui->context.messages);
}

void ui_resize(Ui *ui, int width, int height) {
    ui->context.window.width = width;
    ui->context.window.height = height;
    if (ui->table.pointer.gripping)
        hand_put_back(&ui->table.hand);
}

void ui_begin(Ui *ui, const Opening *opening, int64_t now) {
    Context *context = &ui->context;
    context->now = context->messages.notice_since = now;
    if (session_needs_deal(context->session, opening))
        dealing_offer(context, &opening->given);
    reconcile(ui);
    bool remind = session_take_reminder(context->session, context->today);
    if (opening->today)
        today_open(context);
    else if (remind)
        /* TRANSLATORS: %s is a key. */
        text_addf(&context->messages.reply, _("Today's deals are waiting: press %s."),
                  window_key(&context->window, ACTION_TODAY).text);
    reconcile(ui);
}

void ui_overtaken(Ui *ui) {
    ui->dropping_input = true;
    stack_clear(&ui->context);
    messages_refuse(&ui->context.messages, _(SESSION_OVERTAKEN));
    reconcile(ui);
}

/* The action of the key bar's button that a press is on, or ACTION_NONE. */
static Action button_under(Ui *ui, const Event *event) {
    const Context *context = &ui->context;
    const Screen *top = stack_top(context);
    Action action = ACTION_NONE;
    if (event->kind == EVENT_PRESS && event->y == context->window.height - 1) {
        Buttons bar = top->type->buttons(context, top);
        /* Click after click means one button, even if the first has changed the bar. */
        bool repeated = ui->clicked.action != ACTION_NONE && top->type == ui->clicked.screen &&
                        event->x == ui->clicked.x &&
                        context->now - ui->clicked.at <= REPEATED_CLICK_MS;
        action = repeated ? ui->clicked.action
                          : buttons_action_at(&context->window, &bar, event->x, event->y);
    }
    ui->clicked.action = action;
    ui->clicked.screen = top->type;
    ui->clicked.x = event->x;
    ui->clicked.at = context->now;
    return action;
}

/* Pasted text goes only where text is typed, and sets off no action. */
static void paste(Ui *ui, int character) {
    Context *context = &ui->context;
    Screen *top = &context->screens[context->screen_count - 1];
    if (top->type->takes_letters && window_fits(&context->window))
        top->type->input(context, top, &(Event){.kind = EVENT_KEY, .key = character}, ACTION_NONE);
}

void ui_input(Ui *ui, const Event *event, int64_t now) {
    Context *context = &ui->context;
    if (event->kind == EVENT_PASTED) {
        paste(ui, event->key);
        return;
    }
    bool is_key = event->kind == EVENT_KEY;
    if (event->kind == EVENT_STATUS || (!is_key && !session_is_on(context->session, SWITCH_MOUSE)))
        return;
    context->now = now;
    session_touch(context->session, now);
    if (event->kind != EVENT_DRAG)
        ui->mouse_down = event->kind == EVENT_PRESS;
    Action action =
        is_key ? keymap_action(&context->window.preferences->keymap, event->key) : ACTION_NONE;
    if (event_is_deliberate(event) && !ui->dropping_input) {
        Action button = button_under(ui, event);
        action = is_key ? action : button;
        table_note_input(context, &ui->table, event, action);
        messages_expire(&context->messages, now);
    }

    bool is_text = stack_top(context)->type->takes_letters && is_key && event->key > ' ';
    if (is_for_terminal(action) && !is_text) {
        perform(ui, action);
    } else if (window_fits(&context->window) && !ui->dropping_input) {
        static const Event BUTTON_AS_KEY = {.kind = EVENT_KEY};
        Screen *top = &context->screens[context->screen_count - 1];
        bool on_button = !is_key && action != ACTION_NONE;
        perform(ui, top->type->input(context, top, on_button ? &BUTTON_AS_KEY : event, action));
    }
    reconcile(ui);
}

void ui_update(Ui *ui, int64_t now) {
    Context *context = &ui->context;
    context->now = now;
    session_tick(context->session, now);
    table_hear_coach(context, &ui->table);
    Screen *top = &context->screens[context->screen_count - 1];
    if (top->type->update)
        top->type->update(context, top);
    reconcile(ui);
}

static void paint_too_small(Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Rect all = {0, 0, canvas->width, canvas->height};
    Phrase text = phrase_of(_("Too small: the window is %dx%d and needs %dx%d. Your game is kept."),
                            canvas->width, canvas->height, MIN_WIDTH, MIN_HEIGHT);
    canvas_fill(canvas, all, ' ', pen);
    canvas_write_wrapped(canvas, all, span_of(text.text), pen);
}

Look ui_paint(const Ui *ui, Canvas *canvas) {
    const Window *window = &ui->context.window;
    canvas_resize(canvas, window->width, window->height);
    canvas_fill(canvas, (Rect){0, 0, window->width, window->height}, ' ', table_art_felt_pen());
    if (window_fits(window))
        stack_paint(&ui->context, canvas);
    else
        paint_too_small(canvas);
    return window_look(window);
}

void ui_rest(Ui *ui) {
    ui->dropping_input = false;
    advice_keep_watch(&ui->table.advice);
}

int ui_frame_ms(const Ui *ui) {
    return motion_frame_ms(&ui->table.motion, ui->context.now);
}

int ui_timeout(const Ui *ui) {
    const Context *context = &ui->context;
    const Screen *top = stack_top(context);
    if (ui_frame_ms(ui) >= 0)
        return ui_frame_ms(ui);
    int screen = top->type->timeout ? top->type->timeout(context, top) : -1;
    int clock = session_is_on(context->session, SWITCH_CLOCK)
                    ? session_next_second(context->session, context->now)
                    : -1;
    return earlier_timeout(screen, clock);
}

bool ui_wants_mouse(const Ui *ui) {
    return ui->mouse_down || !stack_top(&ui->context)->type->frees_mouse;
}

Action ui_take_request(Ui *ui) {
    Action request = ui->mouse_down ? ACTION_NONE : ui->request;
    if (request != ACTION_NONE)
        ui->request = ACTION_NONE;
    return request;
}
