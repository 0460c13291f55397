#include "ui/screens/dealing.h"

#include "app/daily.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "ui/screens/dialog.h"

#include <string.h>

/* The wait for a deal that has to be proved. Most are found within QUICK_DEAL_MS, and then need no
 * dialog. */

enum { QUICK_DEAL_MS = 60, REFRESH_MS = 200, LONG_WAIT_MS = 3000 };

static const char *wanted_deal(Level level) {
    if (level == LEVEL_EASY)
        return _("Looking for a winnable easy deal.");
    if (level == LEVEL_MEDIUM)
        return _("Looking for a winnable medium deal.");
    return level == LEVEL_HARD ? _("Looking for a winnable hard deal.")
                               : _("Looking for a winnable deal.");
}

static void build_wait(const Context *context, const Screen *screen, Panel *panel) {
    panel_begin(panel, _("Dealing"), DIALOG_NARROW);
    panel->insistent = true;
    text_line(&panel->body, wanted_deal(context->coach.wanted));
    text_addf(&panel->body, _("Trying shuffle %d"), coach_deals_tried(&context->coach) + 1);
    text_addf(&panel->body, " %.*s", (int)(context->now / 400 % 4), "...");
    if (context->now - screen->opened_at >= LONG_WAIT_MS)
        text_addf(&panel->body, "\n\n%s",
                  _("Such deals are slow to find in this game. For quicker ones, cancel and see "
                    "Change game in the menu."));
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, _("Cancel"));
}

static Action cancel_wait(Context *context, Screen *screen, Command command) {
    (void)screen;
    coach_cancel(&context->coach);
    if (session_mode(context->session) == SESSION_NEEDS_DEAL) {
        session_start_random(context->session);
        messages_say(&context->messages, _("This is an ordinary deal, not a proved one."));
    }
    return command.action;
}

static void update_wait(Context *context, Screen *screen) {
    (void)screen;
    if (coach_busy_with(&context->coach) != QUESTION_DEAL)
        stack_pop(context);
}

static int timeout_wait(const Context *context, const Screen *screen) {
    return REFRESH_MS - (int)((context->now - screen->opened_at) % REFRESH_MS);
}

static void start(Context *context, const Record *given) {
    static const ScreenType WAIT = {DIALOG(build_wait, dialog_input), .update = update_wait,
                                    .timeout = timeout_wait, .choose = cancel_wait,
                                    .hides_cards = true};
    coach_deal(&context->coach, given);
    daily_tell_if_won(session_store(context->session), given, &context->messages.reply);
    stack_clear(context);
    if (coach_busy_with(&context->coach) == QUESTION_DEAL &&
        coach_collect(&context->coach, QUICK_DEAL_MS) == QUESTION_NONE)
        stack_push(context, &WAIT, NULL);
}

static void deal_if_needed(Context *context) {
    stack_clear(context);
    if (session_mode(context->session) == SESSION_NEEDS_DEAL)
        start(context, &(Record){0});
}

void dealing_switch(Context *context, Variant variant) {
    if (!variant_equal(&variant, session_variant(context->session)) ||
        session_mode(context->session) == SESSION_PRACTICE)
        session_switch(context->session, &variant);
    deal_if_needed(context);
}

void dealing_return(Context *context) {
    session_return_to_game(context->session);
    deal_if_needed(context);
}

/* The question before a game in progress is replaced. The screen's data is the Record on offer. */

static void build_question(const Context *context, const Screen *screen, Panel *panel) {
    const Record *offered = screen->data, *game = session_record(context->session);
    /* A daily deal is named as such, since the usual game may be in progress too. */
    Phrase name = phrase_game(&(Record){.variant = game->variant, .day = game->day});
    panel_begin(panel, _("Give up this game?"), DIALOG_NARROW + 4);
    /* TRANSLATORS: %s is a game, such as "Klondike draw 3". */
    text_addf(
        &panel->body,
        P_("%s is in progress, after %d move.", "%s is in progress, after %d moves.", game->played),
        name.text, game->played);
    if (record_exists(offered) && deal_equal(&offered->deal, &game->deal))
        text_add_sentence(&panel->body, _("The loaded moves would replace these."));
    else if (deal_is_position(&game->deal))
        text_add_sentence(&panel->body, _("It would be gone."));
    else
        text_add_sentence(&panel->body, _("Giving it up counts as a loss."));
    dialog_add_answer(panel, (Command){0}, 'y', _("Give up"));
    dialog_add_answer(panel, (Command){.action = ACTION_CANCEL}, 'n', _("Play on"));
}

static Action answer(Context *context, Screen *screen, Command command) {
    if (command.action == ACTION_NONE)
        start(context, screen->data);
    return command.action;
}

static void free_offer(Context *context, Screen *screen) {
    (void)context;
    record_free(screen->data);
}

void dealing_offer(Context *context, const Record *given) {
    static const ScreenType QUESTION = {DIALOG(build_question, dialog_input), .close = free_offer,
                                        .choose = answer};
    stack_clear(context);
    if (!coach_confirms_deal(&context->coach, given)) {
        start(context, given);
        return;
    }
    Record *offered = memory_zeroed(1, sizeof *offered);
    record_copy(offered, given);
    stack_push(context, &QUESTION, offered)->panel.selected = LAST_BUTTON;
}

void dealing_offer_new(Context *context) {
    dealing_offer(context, &(Record){0});
}

void dealing_offer_fair(Context *context) {
    dealing_offer(context, &(Record){.level = LEVEL_ANY});
}

void dealing_offer_day(Context *context, Variant variant, int day) {
    Record daily = {0};
    Error error;
    stack_clear(context);
    if (daily_game(&variant, day, context->today, &daily, &error))
        dealing_offer(context, &daily);
    else
        messages_refuse(&context->messages, error.message);
}

void dealing_offer_daily(Context *context) {
    dealing_offer_day(context, *session_variant(context->session), context->today);
}

/* Asking for a deal's number or code, with a keypad for the mouse */

/* The width holds five digits' buttons to a row. Play comes after the digits and Erase. */
enum { KEYPAD_WIDTH = 34, PLAY_BUTTON = 11 };

typedef struct {
    DealName typed;
    Error refusal;
} Keypad;

static void build_keypad(const Context *context, const Screen *screen, Panel *panel) {
    const Keypad *keypad = screen->data;
    panel_begin(panel, _("Play a deal"), KEYPAD_WIDTH);
    text_linef(&panel->body, TONE_STRONG "%s_", keypad->typed.text);
    if (*keypad->refusal.message)
        phrase_sentence(keypad->refusal.message, &panel->body);
    else
        text_addf(&panel->body, _("Type a number up to %lld, or the code of a shared game of %s."),
                  (long long)deal_last_number(session_variant(context->session)->rules),
                  variant_title(session_variant(context->session)).text);
    for (const char *digit = "1234567890"; *digit; digit++)
        panel_add_button(panel, (Command){.value = *digit}, (char[]){*digit, '\0'});
    panel_add_button(panel, (Command){.value = PRESS_BACKSPACE}, _("Erase"))->hotkey =
        PRESS_BACKSPACE;
    panel_add_button(panel, (Command){0}, _("Play"));
}

static Action type_or_play(Context *context, Screen *screen, Command command) {
    Keypad *keypad = screen->data;
    char *typed = keypad->typed.text;
    Record game = {.variant = *session_variant(context->session)};
    int length = (int)strlen(typed);
    *keypad->refusal.message = '\0';
    if (command.value == PRESS_BACKSPACE)
        typed[max_int(length - 1, 0)] = '\0';
    else if (command.value && length + 1 < (int)sizeof keypad->typed.text)
        typed[length] = key_name(command.value).text[0];
    else if (!command.value &&
             deal_parse_name(&game.variant, span_of(typed), &game.deal, &keypad->refusal))
        dealing_offer(context, &game);
    return ACTION_NONE;
}

static Action input_keypad(Context *context, Screen *screen, const Event *event, Action action) {
    int key = event->kind == EVENT_KEY ? event->key : 0;
    if ((key >= 'a' && key <= 'z') || (key >= '0' && key <= '9'))
        return type_or_play(context, screen, (Command){.value = key});
    /* On some keyboards the digits' keys send other characters, which are bound to the columns. */
    if (action >= ACTION_COLUMN && action < ACTION_CELL)
        return type_or_play(context, screen,
                            (Command){.value = "1234567890"[action - ACTION_COLUMN]});
    if (key == ' ' || key == '-')
        return type_or_play(context, screen, (Command){.value = '-'});
    return dialog_input(context, screen, event, action);
}

void dealing_ask_name(Context *context) {
    static const ScreenType KEYPAD = {DIALOG(build_keypad, input_keypad), .choose = type_or_play,
                                      .takes_letters = true};
    stack_push(context, &KEYPAD, memory_zeroed(1, sizeof(Keypad)))->panel.selected = PLAY_BUTTON;
}
