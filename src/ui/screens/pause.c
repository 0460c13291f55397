/* A pause, with the cards out of sight. */
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)ui;
    (void)screen;
    panel_begin(panel, "Paused", DIALOG_NARROW);
    text_add(&panel->body, "The clock has stopped.");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Resume");
    panel_add_button(panel, (Command){.action = ACTION_QUIT}, "Quit");
}

/* The key that opened it closes it. */
static void input(Ui *ui, Screen *screen, const Event *event) {
    if (ui_action(ui, event) == ACTION_PAUSE)
        stack_pop(ui);
    else
        dialog_input(ui, screen, event);
}

const ScreenType PAUSE_SCREEN = {
    .input = input, .paint = dialog_paint, .build = build, .hides_cards = true};

void pause_open(Ui *ui) {
    stack_clear(ui);
    stack_push(ui, &PAUSE_SCREEN, NULL);
}
