/* Whether the game can still be won, and what can be done about it. */
#include "app/phrases.h"
#include "app/tone.h"
#include "ui/coaching.h"
#include "ui/commands.h"
#include "ui/messages.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static void play_line(Ui *ui, int count) {
    stack_clear(ui);
    if (count > 1 && coach_can_finish(&ui->coach))
        coaching_finish(ui);
    else
        coaching_follow_line(ui, count);
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    static const char *const TITLES[] = {"Not sure", "Winnable", "Lost"};
    const Diagnosis *diagnosis = &ui->coach.diagnosis;
    panel_begin(panel, TITLES[diagnosis->verdict], DIALOG_MEDIUM);
    PileLabels labels = ui_pile_labels(ui, ui_rules(ui));
    phrase_diagnosis(&ui->session->game, diagnosis, &labels, &panel->body);
    if (diagnosis->line.count > 0) {
        text_addf(&panel->body, " The solver knows a way in %s.%s",
                  phrase_count(diagnosis->solver_moves, "move").text,
                  ui->session->game.record.helped
                      ? ""
                      : " If it plays any, a win counts as won with help.");
        panel_add_button(panel, (Command){.action = ACTION_STEP, .run = play_line, .argument = 1},
                         "Next m" TONE_KEY "o" TONE_PLAIN "ve")
            ->hotkey = 'o';
        panel_add_button(
            panel, (Command){.action = ACTION_FINISH, .run = play_line, .argument = MAX_GAME_MOVES},
            "Pla" TONE_KEY "y" TONE_PLAIN " the rest")
            ->hotkey = 'y';
    } else if (diagnosis->verdict == VERDICT_UNWINNABLE) {
        if (diagnosis->last_winnable >= 0) {
            text_add(&panel->body, " You can go back to the last winnable position.");
            panel_add_button(panel, (Command){.action = ACTION_GO_BACK},
                             "Go " TONE_KEY "b" TONE_PLAIN "ack")
                ->hotkey = 'b';
        }
        panel_add_button(panel, (Command){.action = ACTION_NEW}, "New deal");
    }
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

/* A verdict comes when it is ready, so a key typed ahead keeps its usual meaning. */
static void input(Ui *ui, Screen *screen, const Event *event) {
    Action action = dialog_unused_action(ui, screen, event);
    if (action == ACTION_NONE) {
        dialog_input(ui, screen, event);
        return;
    }
    stack_pop(ui);
    command_perform(ui, action);
}

const ScreenType VERDICT_SCREEN = {.input = input, .paint = dialog_paint, .build = build};

void verdict_open(Ui *ui) {
    stack_push(ui, &VERDICT_SCREEN, NULL)->panel.selected =
        ui->session->game.record.helped ? 0 : LAST_BUTTON;
}
