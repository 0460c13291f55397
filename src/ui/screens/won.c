/* The figures of a game that is won. */
#include "app/phrases.h"
#include "app/report.h"
#include "app/tone.h"
#include "ui/commands.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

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

static void add_statistics(const Ui *ui, Panel *panel) {
    const Session *session = ui->session;
    const Record *game = &session->game.record;
    Stats stats = store_stats(&session->store, &game->variant);
    add_number(panel, "Streak", stats.streak, (session->bests & BEST_STREAK) && stats.streak > 1);
    if (game->variant.vegas)
        add_number(panel, "Total", stats.total_score, false);
    int run = calendar_run(store_calendar(&session->store, &game->variant), ui->today);
    if (game->day == ui->today && run > 0)
        add_figure(panel, "Daily", phrase_count(run, "day").text, false);
    text_addf(&panel->body, "\n%s\nWon %" PRId64 " of %" PRId64, variant_title(&game->variant).text,
              stats.won, stats.played);
    /* The statistics leave wins with help out of the rate, so a rate here would contradict them. */
    if (stats.helped > 0)
        text_addf(&panel->body, ", %" PRId64 " with help", stats.helped);
    else
        text_addf(&panel->body, " (%d%%)", report_win_percent(&stats));
}

static void add_buttons(const Ui *ui, Panel *panel) {
    /* A game that is waiting comes first, since a new deal would give it up. */
    if (ui->session->practice || session_would_discard(ui->session, &(Record){0}))
        panel_add_button(panel, (Command){.action = ACTION_RETURN}, ACTIONS[ACTION_RETURN].title);
    panel_add_button(panel, (Command){.action = ACTION_NEW}, "New deal");
    panel_add_button(panel, (Command){.action = ACTION_REVIEW}, "Review");
    panel_add_button(panel, (Command){.action = ACTION_STATISTICS}, "Statistics");
    panel_add_button(panel, (Command){.action = ACTION_QUIT}, "Quit");
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    const Session *session = ui->session;
    const Record *game = &session->game.record;
    View view = session_view(session);
    panel_begin(panel, game->helped ? "You won, with help" : "You won!", DIALOG_NARROW);
    if (game->variant.rules->scored && settings_on(&session->settings, SWITCH_SCORE))
        add_number(panel, "Score", view.board.score, session->bests & BEST_SCORE);
    add_number(panel, "Moves", view.board.moves, session->bests & BEST_MOVES);
    add_figure(panel, "Time", phrase_time(game->elapsed_ms / 1000).text,
               session->bests & BEST_TIME);
    if (session->practice)
        text_add(&panel->body, "\nPractice is not counted.");
    else if (deal_is_position(&game->deal))
        text_add(&panel->body, "\nA game from a position is not counted.");
    else
        add_statistics(ui, panel);
    add_buttons(ui, panel);
}

static void input(Ui *ui, Screen *screen, const Event *event) {
    Action action = ui_action(ui, event);
    if (ui->now - screen->opened_at < STRAY_INPUT_MS) {
        if (action == ACTION_SELECT) /* it may be held down */
            screen->opened_at = ui->now;
        return;
    }
    if (action == ACTION_MENU || action == ACTION_RESTART || action == ACTION_HELP)
        command_perform(ui, action);
    else
        dialog_input(ui, screen, event);
}

const ScreenType WON_SCREEN = {.input = input, .paint = dialog_paint, .build = build};

void won_open(Ui *ui) {
    stack_clear(ui);
    stack_push(ui, &WON_SCREEN, NULL);
}
