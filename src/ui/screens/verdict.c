#include "ui/screens/verdict.h"

#include "app/phrases.h"
#include "base/language.h"
#include "ui/screens/dialog.h"

static Action choose(Context *context, Screen *screen, Command command) {
    Advice *advice = screen->data;
    (void)context;
    if (command.action == ACTION_STEP)
        advice->following = true;
    return command.action;
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    const Diagnosis *diagnosis = &context->coach.diagnosis;
    const char *titles[] = {[VERDICT_UNKNOWN] = _("Not sure"),
                            [VERDICT_WINNABLE] = _("Winnable"),
                            [VERDICT_UNWINNABLE] = _("Lost")};
    Text *body = &panel->body;
    PileLabels labels =
        window_pile_labels(&context->window, session_variant(context->session)->rules);
    panel_begin(panel, titles[diagnosis->verdict], DIALOG_MEDIUM + 4);
    text_add(body, phrase_diagnosis(session_game(context->session), diagnosis, &labels).text);
    if (diagnosis->line.count > 0) {
        text_add_sentence(body,
                          P_("The solver knows a way in %d move.",
                             "The solver knows a way in %d moves.", diagnosis->solver_moves),
                          diagnosis->solver_moves);
        if (!session_record(context->session)->helped)
            text_add_sentence(body, _("If it plays any, a win counts as won with help."));
        dialog_add_answer(panel, (Command){.action = ACTION_STEP}, 'o', _("Next move"));
        dialog_add_answer(panel, (Command){.action = ACTION_FINISH}, 'y', _("Play the rest"));
    } else if (diagnosis->verdict == VERDICT_UNWINNABLE) {
        if (diagnosis->last_winnable >= 0) {
            text_add_sentence(body, _("You can go back to the last winnable position."));
            dialog_add_answer(panel, (Command){.action = ACTION_GO_BACK}, 'b', _("Go back"));
        }
        panel_add_button(panel, (Command){.action = ACTION_NEW}, _("New deal"));
        if (diagnosis->first_lost == 0)
            panel_add_button(panel, (Command){.action = ACTION_FAIR},
                             _(ACTIONS[ACTION_FAIR].title));
    }
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, _("Close"));
}

/* A verdict comes when it is ready, so a key typed ahead keeps its usual meaning. */
static const ScreenType VERDICT_SCREEN = {DIALOG(build, dialog_input_or_leave), .choose = choose,
                                          .borrows_data = true};

void verdict_open(Context *context, Advice *advice) {
    stack_push(context, &VERDICT_SCREEN, advice)->panel.selected =
        session_record(context->session)->helped ? 0 : LAST_BUTTON;
}

void verdict_close(Context *context) {
    if (stack_top(context)->type == &VERDICT_SCREEN)
        stack_pop(context);
}
