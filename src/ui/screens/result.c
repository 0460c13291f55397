#include "ui/screens/result.h"

#include "app/phrases.h"
#include "app/report.h"
#include "app/tone.h"
#include "ui/screens/dialog.h"

#include <inttypes.h>
#include <stdio.h>

static void add_figure(Panel *panel, const char *name, const char *value, bool record) {
    text_addf(&panel->body, "%-8s" TONE_STRONG "%10s" TONE_KEY "%s" TONE_PLAIN "\n", name, value,
              record ? "   New record!" : "");
}

static void add_number(Panel *panel, const char *name, int64_t value, bool record) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    add_figure(panel, name, digits, record);
}

static void add_statistics(const Context *context, Panel *panel) {
    const Session *session = context->session;
    const Record *game = session_record(session);
    Stats stats = store_stats(session_store(session), &game->variant);
    add_number(panel, "Streak", stats.streak,
               (session_bests(session) & BEST_STREAK) && stats.streak > 1);
    if (game->variant.vegas)
        add_number(panel, "Total", stats.total_score, false);
    int run = calendar_run(store_calendar(session_store(session), &game->variant), context->today);
    if (game->day == context->today && run > 0)
        add_figure(panel, "Daily", phrase_count(run, "day").text, false);
    text_addf(&panel->body, "\n%s\nWon %" PRId64 " of %" PRId64, variant_title(&game->variant).text,
              stats.won, stats.played);
    /* The statistics leave wins with help out of the rate, so a rate here would contradict them. */
    if (stats.helped > 0)
        text_addf(&panel->body, ", %" PRId64 " with help", stats.helped);
    else
        text_addf(&panel->body, " (%d%%)", report_win_percent(&stats));
}

static void add_buttons(const Context *context, Panel *panel) {
    /* A game that is waiting comes first, since a new deal would give it up. */
    if ((session_mode(context->session) == SESSION_PRACTICE) ||
        session_would_discard(context->session, &(Record){0}))
        panel_add_button(panel, (Command){.action = ACTION_RETURN}, ACTIONS[ACTION_RETURN].title);
    panel_add_button(panel, (Command){.action = ACTION_NEW}, "New deal");
    panel_add_button(panel, (Command){.action = ACTION_REVIEW}, "Review");
    panel_add_button(panel, (Command){.action = ACTION_STATISTICS}, "Statistics");
    panel_add_button(panel, (Command){.action = ACTION_QUIT}, "Quit");
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    const Session *session = context->session;
    const Record *game = session_record(session);
    View view = session_view(session);
    panel_begin(panel, game->helped ? "You won, with help" : "You won!", DIALOG_NARROW);
    if (game->variant.rules->scored && session_is_on(session, SWITCH_SCORE))
        add_number(panel, "Score", view.board.score, session_bests(session) & BEST_SCORE);
    add_number(panel, "Moves", view.board.moves, session_bests(session) & BEST_MOVES);
    add_figure(panel, "Time", phrase_time(game->elapsed_ms / 1000).text,
               session_bests(session) & BEST_TIME);
    if (session_mode(session) == SESSION_PRACTICE)
        text_add(&panel->body, "\nPractice is not counted.");
    else if (deal_is_position(&game->deal))
        text_add(&panel->body, "\nA game from a position is not counted.");
    else
        add_statistics(context, panel);
    add_buttons(context, panel);
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    if (context->now - screen->opened_at < STRAY_INPUT_MS) {
        if (action == ACTION_SELECT) /* it may be held down */
            screen->opened_at = context->now;
        return ACTION_NONE;
    }
    if (action == ACTION_MENU || action == ACTION_RESTART || action == ACTION_HELP)
        return action;
    return dialog_input(context, screen, event, action);
}

static const ScreenType WON_SCREEN = {.input = input, .paint = dialog_paint, .build = build};

void result_open(Context *context) {
    stack_clear(context);
    stack_push(context, &WON_SCREEN, NULL);
}
