/* The question before a game in progress is replaced. The screen's data is the Record on offer. */
#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <stdlib.h>

enum { STUCK_PATIENCE_MS = 50 };

static void give_up(Ui *ui, int unused) {
    (void)unused;
    dealing_start(ui, stack_top(ui)->data);
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    const Record *offered = screen->data;
    const Record *game = &ui->session->game.record;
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
    panel_add_button(panel, (Command){.run = give_up}, TONE_KEY "Y" TONE_PLAIN "es, give up")
        ->hotkey = 'y';
    panel_add_button(panel, (Command){.action = ACTION_CANCEL},
                     TONE_KEY "N" TONE_PLAIN "o, play on")
        ->hotkey = 'n';
}

static void free_offer(Screen *screen) {
    record_free(screen->data);
    free(screen->data);
}

static const ScreenType GIVE_UP_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build, .close = free_offer};

static bool is_dead(Ui *ui) {
    /* N may have been typed before the coach had a look at the position. */
    coach_ask(&ui->coach, QUESTION_STUCK);
    coach_collect(&ui->coach, STUCK_PATIENCE_MS);
    return coach_knows_lost(&ui->coach);
}

void give_up_offer(Ui *ui, const Record *given) {
    if (session_would_discard(ui->session, given))
        session_show_replaced(ui->session, given);
    if (!session_would_discard(ui->session, given) || (!record_exists(given) && is_dead(ui))) {
        dealing_start(ui, given);
        return;
    }
    Record *offered = memory_zeroed(1, sizeof *offered);
    record_copy(offered, given);
    stack_push(ui, &GIVE_UP_SCREEN, offered)->panel.selected = LAST_BUTTON;
}
