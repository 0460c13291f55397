#include "ui/key_bar.h"

#include "base/language.h"

/* clang-format off */
static const Buttons BARS[] = {
[MOMENT_PLAYING] = {{
    {ACTION_DRAW, NULL, 5}, {ACTION_MOVE, NULL, 3}, {ACTION_FOUNDATION, NULL, 10},
    {ACTION_UNDO, NULL, 1}, {ACTION_REDO, NULL, 11}, {ACTION_HINT, NULL, 2}, {ACTION_SOLVE, NULL, 6},
    {ACTION_NEW, NULL, 7}, {ACTION_TODAY, NULL, 9}, {ACTION_HELP, NULL, 4}, {ACTION_QUIT, NULL, 8},
    {ACTION_MENU, NULL, 0},
}},
[MOMENT_HOLDING] = {{
    {ACTION_SELECT, N_("Drop"), 2}, {ACTION_NEXT, N_("Next place"), 1}, {ACTION_MOVE, N_("Best place"), 3},
    {ACTION_FOUNDATION, NULL, 5}, {ACTION_CANCEL, N_("Put back"), 4}, {ACTION_MENU, NULL, 0},
}},
[MOMENT_MOVABLE] = {{
    {ACTION_DRAW, NULL, 4}, {ACTION_MOVE, N_("Next place"), 1}, {ACTION_UNDO, NULL, 2},
    {ACTION_HINT, NULL, 3}, {ACTION_SOLVE, NULL, 5}, {ACTION_NEW, NULL, 6}, {ACTION_HELP, NULL, 7},
    {ACTION_QUIT, NULL, 8}, {ACTION_MENU, NULL, 0},
}},
[MOMENT_HINTED] = {{
    {ACTION_SELECT, N_("Play"), 1}, {ACTION_CANCEL, N_("Dismiss"), 3}, {ACTION_UNDO, NULL, 5},
    {ACTION_HINT, N_("Next hint"), 2}, {ACTION_SOLVE, NULL, 4}, {ACTION_HELP, NULL, 6},
    {ACTION_QUIT, NULL, 7}, {ACTION_MENU, NULL, 0},
}},
[MOMENT_FOLLOWING] = {{
    {ACTION_STEP, NULL, 1}, {ACTION_FINISH, N_("Play the rest"), 2}, {ACTION_CANCEL, N_("Stop"), 3},
    {ACTION_UNDO, NULL, 4}, {ACTION_QUIT, NULL, 5}, {ACTION_MENU, NULL, 0},
}},
[MOMENT_FINISHING] = {{
    {ACTION_FINISH, NULL, 1}, {ACTION_DRAW, NULL, 2}, {ACTION_MOVE, NULL, 3}, {ACTION_UNDO, NULL, 4},
    {ACTION_HINT, NULL, 5}, {ACTION_SOLVE, NULL, 6}, {ACTION_HELP, NULL, 7}, {ACTION_QUIT, NULL, 8},
    {ACTION_MENU, NULL, 0},
}},
[MOMENT_STUCK] = {{
    {ACTION_GO_BACK, NULL, 1}, {ACTION_UNDO, NULL, 3}, {ACTION_RESTART, NULL, 5},
    {ACTION_NEW, NULL, 2}, {ACTION_FAIR, NULL, 2}, {ACTION_REVIEW, NULL, 4}, {ACTION_SHARE, NULL, 6},
    {ACTION_TODAY, NULL, 8}, {ACTION_QUIT, NULL, 7}, {ACTION_MENU, NULL, 0},
}},
[MOMENT_WON] = {{
    {ACTION_NEW, NULL, 1}, {ACTION_RESTART, NULL, 6}, {ACTION_REVIEW, NULL, 5},
    {ACTION_SHARE, NULL, 2}, {ACTION_TODAY, NULL, 3}, {ACTION_QUIT, NULL, 4}, {ACTION_MENU, NULL, 0},
}},
};
/* clang-format on */

Buttons key_bar(Moment moment, const Session *session) {
    Buttons bar = {0};
    Appraisal appraisal = session_appraisal(session);
    int count = 0;
    if (session_mode(session) == SESSION_PRACTICE && moment != MOMENT_HOLDING)
        bar.items[count++] = (Button){ACTION_RETURN, NULL, 2};
    for (const Button *button = BARS[moment].items; button->action; button++)
        if (action_applies(button->action, session_variant(session)->rules) &&
            (button->action != ACTION_FAIR || (appraisal.known && appraisal.loss_shared)))
            bar.items[count++] = *button;
    return bar;
}
