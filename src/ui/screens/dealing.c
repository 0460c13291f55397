/* The wait for a deal that has to be proved. */
#include "ui/messages.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

/* Most winnable deals are found within QUICK_DEAL_MS, and then need no dialog. */
enum { QUICK_DEAL_MS = 60, REFRESH_MS = 200, LONG_WAIT_MS = 3000 };

static void cancel(Ui *ui, int unused) {
    (void)unused;
    coach_cancel(&ui->coach);
    stack_clear(ui);
    if (ui->session->stand_in) {
        session_start_random(ui->session);
        ui_say(ui, "this is an ordinary deal, not a proved one");
    }
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    Level level = ui->session->settings.level;
    panel_begin(panel, "Dealing", DIALOG_NARROW);
    panel->insistent = true;
    text_addf(&panel->body, "Looking for a winnable %s%sdeal.\nTrying shuffle %d %.*s",
              level > LEVEL_ANY ? LEVEL_NAMES[level] : "", level > LEVEL_ANY ? " " : "",
              coach_deals_tried(&ui->coach) + 1, (int)(ui->now / 400 % 4), "...");
    if (ui->now - screen->opened_at >= LONG_WAIT_MS)
        text_add(&panel->body, "\n\nSuch deals are slow to find in this game. For quicker ones, "
                               "cancel and see Options in the menu.");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL, .run = cancel}, "Cancel");
}

static void update(Ui *ui, Screen *screen) {
    (void)screen;
    if (coach_busy_with(&ui->coach) != QUESTION_DEAL)
        stack_pop(ui);
}

static int timeout(const Ui *ui, const Screen *screen) {
    return REFRESH_MS - (int)((ui->now - screen->opened_at) % REFRESH_MS);
}

const ScreenType DEALING_SCREEN = {.input = dialog_input,
                                   .paint = dialog_paint,
                                   .build = build,
                                   .update = update,
                                   .timeout = timeout,
                                   .hides_cards = true};

void dealing_start(Ui *ui, const Record *given) {
    coach_deal(&ui->coach, given);
    stack_clear(ui);
    if (coach_busy_with(&ui->coach) == QUESTION_DEAL &&
        coach_collect(&ui->coach, QUICK_DEAL_MS) == QUESTION_NONE)
        stack_push(ui, &DEALING_SCREEN, NULL);
}

void dealing_switch(Ui *ui, Variant variant) {
    stack_clear(ui);
    if (variant_equal(&variant, ui_variant(ui)) && !ui->session->practice)
        return;
    session_switch(ui->session, &variant);
    if (ui->session->stand_in)
        dealing_start(ui, &(Record){0});
}
