#include "ui/screens/dealing.h"

#include "app/daily.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Most winnable deals are found within QUICK_DEAL_MS, and then need no dialog. */
enum { QUICK_DEAL_MS = 60, REFRESH_MS = 200, LONG_WAIT_MS = 3000 };

static Action cancel(Context *context, Screen *screen, Command command) {
    (void)screen;
    (void)command;
    coach_cancel(&context->coach);
    stack_clear(context);
    if (session_mode(context->session) == SESSION_NEEDS_DEAL) {
        session_start_random(context->session);
        messages_refuse(&context->messages, "this is an ordinary deal, not a proved one");
    }
    return ACTION_NONE;
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    Level level = session_settings(context->session)->level;
    panel_begin(panel, "Dealing", DIALOG_NARROW);
    panel->insistent = true;
    text_addf(&panel->body, "Looking for a winnable %s%sdeal.\nTrying shuffle %d %.*s",
              level > LEVEL_ANY ? LEVEL_NAMES[level] : "", level > LEVEL_ANY ? " " : "",
              coach_deals_tried(&context->coach) + 1, (int)(context->now / 400 % 4), "...");
    if (context->now - screen->opened_at >= LONG_WAIT_MS)
        text_add(&panel->body, "\n\nSuch deals are slow to find in this game. For quicker ones, "
                               "cancel and see Options in the menu.");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static void update(Context *context, Screen *screen) {
    (void)screen;
    if (coach_busy_with(&context->coach) != QUESTION_DEAL)
        stack_pop(context);
}

static int timeout(const Context *context, const Screen *screen) {
    return REFRESH_MS - (int)((context->now - screen->opened_at) % REFRESH_MS);
}

static const ScreenType DEALING_SCREEN = {.choose = cancel,
                                          .input = dialog_input,
                                          .paint = dialog_paint,
                                          .build = build,
                                          .update = update,
                                          .timeout = timeout,
                                          .hides_cards = true};

static void start(Context *context, const Record *given) {
    coach_deal(&context->coach, given);
    stack_clear(context);
    if (coach_busy_with(&context->coach) == QUESTION_DEAL &&
        coach_collect(&context->coach, QUICK_DEAL_MS) == QUESTION_NONE)
        stack_push(context, &DEALING_SCREEN, NULL);
}

void dealing_switch(Context *context, Variant variant) {
    stack_clear(context);
    if (variant_equal(&variant, session_variant(context->session)) &&
        !(session_mode(context->session) == SESSION_PRACTICE))
        return;
    session_switch(context->session, &variant);
    if (session_mode(context->session) == SESSION_NEEDS_DEAL)
        start(context, &(Record){0});
}

enum { STUCK_PATIENCE_MS = 50 };

static Action answer(Context *context, Screen *screen, Command command) {
    if (command.action == ACTION_NONE)
        start(context, screen->data);
    return command.action;
}

static void build_question(const Context *context, const Screen *screen, Panel *panel) {
    const Record *offered = screen->data;
    const Record *game = session_record(context->session);
    bool same_deal = record_exists(offered) && deal_equal(&offered->deal, &game->deal);
    panel_begin(panel, "Give up this game?", DIALOG_NARROW + 4);
    text_add(&panel->body, variant_title(&game->variant).text);
    if (game->day != 0) /* the usual game may be in progress too */
        text_addf(&panel->body, ", %s,", phrase_deal(game).text);
    text_addf(&panel->body, " is in progress, after %s. %s",
              phrase_count(game->played, "move").text,
              same_deal                       ? "The loaded moves would replace these."
              : deal_is_position(&game->deal) ? "It would be gone."
                                              : "Giving it up counts as a loss.");
    panel_add_button(panel, (Command){0}, TONE_KEY "Y" TONE_PLAIN "es, give up")->hotkey = 'y';
    panel_add_button(panel, (Command){.action = ACTION_CANCEL},
                     TONE_KEY "N" TONE_PLAIN "o, play on")
        ->hotkey = 'n';
}

static void free_offer(Context *context, Screen *screen) {
    (void)context;
    record_free(screen->data);
}

static const ScreenType GIVE_UP_SCREEN = {.input = dialog_input,
                                          .paint = dialog_paint,
                                          .build = build_question,
                                          .choose = answer,
                                          .close = free_offer};

static bool is_dead(Context *context) {
    /* N may have been typed before the coach had a look at the position. */
    coach_ask(&context->coach, QUESTION_STUCK);
    coach_collect(&context->coach, STUCK_PATIENCE_MS);
    return coach_knows_lost(&context->coach);
}

void dealing_offer(Context *context, const Record *given) {
    stack_clear(context);
    if (session_would_discard(context->session, given))
        session_show_replaced(context->session, given);
    if (!session_would_discard(context->session, given) ||
        (!record_exists(given) && is_dead(context))) {
        start(context, given);
        return;
    }
    Record *offered = memory_zeroed(1, sizeof *offered);
    record_copy(offered, given);
    stack_push(context, &GIVE_UP_SCREEN, offered)->panel.selected = LAST_BUTTON;
}

void dealing_offer_new(Context *context) {
    dealing_offer(context, &(Record){0});
}

void dealing_offer_daily(Context *context) {
    Record daily = {0};
    Error error;
    stack_clear(context);
    if (daily_game(session_variant(context->session), context->today, context->today, &daily,
                   &error))
        dealing_offer(context, &daily);
    else
        messages_refuse(&context->messages, error.message);
}

void dealing_return(Context *context) {
    stack_clear(context);
    session_return_to_game(context->session);
    if (session_mode(context->session) == SESSION_NEEDS_DEAL)
        start(context, &(Record){0});
}

/* The width holds five digits' buttons to a row. Play comes after the digits and Erase. */
enum { KEYPAD_WIDTH = 30, PLAY_BUTTON = 11 };

typedef struct {
    char digits[16];
    bool refused;
} Entry;

static Action type_or_play(Context *context, Screen *screen, Command command) {
    Entry *entry = screen->data;
    const Variant *variant = session_variant(context->session);
    int length = (int)strlen(entry->digits);
    int64_t number;
    Error error;
    entry->refused = false;
    if (command.value == PRESS_BACKSPACE)
        entry->digits[max_int(length - 1, 0)] = '\0';
    else if (command.value && length + 1 < (int)sizeof entry->digits)
        entry->digits[length] = (char)command.value;
    else if (command.value || command.action)
        return command.action;
    else if (deal_parse_number(variant->rules, span_of(entry->digits), &number, &error))
        dealing_offer(context,
                      &(Record){.variant = *variant, .deal = deal_numbered(variant, number)});
    else
        entry->refused = true;
    return ACTION_NONE;
}

static void build_number(const Context *context, const Screen *screen, Panel *panel) {
    const Entry *entry = screen->data;
    panel_begin(panel, "Play deal number", KEYPAD_WIDTH);
    text_addf(&panel->body, "%sFrom 1 to %" PRId64 ":\n" TONE_STRONG "%s_",
              entry->refused ? TONE_BAD "It must be\n" TONE_BAD : "",
              deal_last_number(session_variant(context->session)->rules), entry->digits);
    for (const char *digit = "1234567890"; *digit; digit++)
        panel_add_button(panel, (Command){.value = *digit}, (char[]){*digit, '\0'})->hotkey =
            (unsigned char)*digit;
    panel_add_button(panel, (Command){.value = PRESS_BACKSPACE}, "Erase")->hotkey = PRESS_BACKSPACE;
    panel_add_button(panel, (Command){0}, "Play");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static const ScreenType NUMBER_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .choose = type_or_play, .build = build_number};

void dealing_ask_name(Context *context) {
    stack_push(context, &NUMBER_SCREEN, memory_zeroed(1, sizeof(Entry)))->panel.selected =
        PLAY_BUTTON;
}
