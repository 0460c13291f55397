#include "ui/screens/verdict.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"

static Action choose(Context *context, Screen *screen, Command command) {
    Advice *advice = *(Advice **)screen->data;
    (void)context;
    if (command.action == ACTION_STEP || command.action == ACTION_FINISH)
        advice->following = true;
    return command.action;
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    static const char *const TITLES[] = {"Not sure", "Winnable", "Lost"};
    const Diagnosis *diagnosis = &context->coach.diagnosis;
    panel_begin(panel, TITLES[diagnosis->verdict], DIALOG_MEDIUM);
    PileLabels labels =
        window_pile_labels(&context->window, session_variant(context->session)->rules);
    phrase_diagnosis(session_game(context->session), diagnosis, &labels, &panel->body);
    if (diagnosis->line.count > 0) {
        text_addf(&panel->body, " The solver knows a way in %s.%s",
                  phrase_count(diagnosis->solver_moves, "move").text,
                  session_record(context->session)->helped
                      ? ""
                      : " If it plays any, a win counts as won with help.");
        panel_add_button(panel, (Command){.action = ACTION_STEP},
                         "Next m" TONE_KEY "o" TONE_PLAIN "ve")
            ->hotkey = 'o';
        panel_add_button(panel, (Command){.action = ACTION_FINISH},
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
static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    if (!dialog_passes(context, screen, event, action))
        return dialog_input(context, screen, event, action);
    stack_pop(context);
    return action;
}

static const ScreenType VERDICT_SCREEN = {
    .input = input, .paint = dialog_paint, .build = build, .choose = choose};

void verdict_open(Context *context, Advice *advice) {
    Advice **data = memory_zeroed(1, sizeof(Advice *));
    *data = advice;
    stack_push(context, &VERDICT_SCREEN, data)->panel.selected =
        session_record(context->session)->helped ? 0 : LAST_BUTTON;
}

void verdict_close(Context *context) {
    if (stack_top(context)->type == &VERDICT_SCREEN)
        stack_pop(context);
}
