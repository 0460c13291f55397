#include "ui/key_bar.h"

#include "ui/appearance.h"
#include "ui/best_place.h"
#include "ui/coaching.h"
#include "ui/commands.h"
#include "ui/screens/screens.h"

/* clang-format off */
static const Buttons PLAYING = {{
    {ACTION_DRAW, NULL, 5}, {ACTION_MOVE, NULL, 3}, {ACTION_SELECT, NULL, 9},
    {ACTION_FOUNDATION, NULL, 10}, {ACTION_AUTO, NULL, 12}, {ACTION_UNDO, NULL, 1},
    {ACTION_REDO, NULL, 11}, {ACTION_HINT, NULL, 2}, {ACTION_SOLVE, NULL, 6}, {ACTION_NEW, NULL, 7},
    {ACTION_PAUSE, NULL, 13}, {ACTION_HELP, NULL, 4}, {ACTION_QUIT, NULL, 8}, {ACTION_MENU, NULL, 0},
}};

static const Buttons HOLDING = {{
    {ACTION_SELECT, "Drop", 2}, {ACTION_NEXT, "Next place", 1}, {ACTION_MOVE, "Best place", 3},
    {ACTION_FOUNDATION, NULL, 5}, {ACTION_CANCEL, "Put back", 4}, {ACTION_MENU, NULL, 0},
}};

static const Buttons SENT = {{
    {ACTION_DRAW, NULL, 4}, {ACTION_MOVE, "Next place", 1}, {ACTION_UNDO, NULL, 2},
    {ACTION_HINT, NULL, 3}, {ACTION_SOLVE, NULL, 5}, {ACTION_NEW, NULL, 6}, {ACTION_HELP, NULL, 7},
    {ACTION_QUIT, NULL, 8}, {ACTION_MENU, NULL, 0},
}};

static const Buttons HINTED = {{
    {ACTION_SELECT, "Play", 1}, {ACTION_CANCEL, "Dismiss", 3}, {ACTION_UNDO, NULL, 5},
    {ACTION_HINT, "Next hint", 2}, {ACTION_SOLVE, NULL, 4}, {ACTION_HELP, NULL, 6},
    {ACTION_QUIT, NULL, 7}, {ACTION_MENU, NULL, 0},
}};

static const Buttons FOLLOWING = {{
    {ACTION_STEP, NULL, 1}, {ACTION_FINISH, "Play the rest", 2}, {ACTION_CANCEL, "Stop", 3},
    {ACTION_UNDO, NULL, 4}, {ACTION_QUIT, NULL, 5}, {ACTION_MENU, NULL, 0},
}};

static const Buttons FINISHING = {{
    {ACTION_FINISH, NULL, 1}, {ACTION_DRAW, NULL, 2}, {ACTION_MOVE, NULL, 3}, {ACTION_UNDO, NULL, 4},
    {ACTION_HINT, NULL, 5}, {ACTION_SOLVE, NULL, 6}, {ACTION_HELP, NULL, 7}, {ACTION_QUIT, NULL, 8},
    {ACTION_MENU, NULL, 0},
}};

static const Buttons STUCK = {{
    {ACTION_GO_BACK, NULL, 1}, {ACTION_UNDO, NULL, 3}, {ACTION_RESTART, NULL, 5},
    {ACTION_NEW, NULL, 2}, {ACTION_REVIEW, NULL, 4}, {ACTION_SOLVE, NULL, 7}, {ACTION_QUIT, NULL, 6},
    {ACTION_MENU, NULL, 0},
}};

static const Buttons WON = {{
    {ACTION_NEW, NULL, 1}, {ACTION_RESTART, NULL, 3}, {ACTION_REVIEW, NULL, 2},
    {ACTION_HELP, NULL, 5}, {ACTION_QUIT, NULL, 4}, {ACTION_MENU, NULL, 0},
}};
/* clang-format on */

static const Buttons *buttons_of_the_moment(const Ui *ui) {
    /* Some bars last for a move or less, which is not worth a slow link's bytes. */
    bool fleeting_too = !ui_look(ui).theme->lean;
    if (game_is_won(&ui->session->game))
        return &WON;
    if (!stack_top_is(ui, &TABLE_SCREEN))
        return &PLAYING;
    if (ui->held.pile != NO_PILE && fleeting_too)
        return &HOLDING;
    if (!ui->steered && coach_hint(&ui->coach))
        return &HINTED;
    if (coach_can_finish(&ui->coach))
        return &FINISHING;
    if (coaching_next_in_line(ui))
        return &FOLLOWING;
    if (ui->stuck)
        return &STUCK;
    return ui->this_action == ACTION_MOVE && best_place_can_retry(ui) && fleeting_too ? &SENT
                                                                                      : &PLAYING;
}

Buttons key_bar(const Ui *ui) {
    Buttons bar = {0};
    int count = 0;
    if (ui->session->practice && ui->held.pile == NO_PILE)
        bar.items[count++] = (Button){ACTION_RETURN, NULL, 2};
    for (const Button *button = buttons_of_the_moment(ui)->items; button->action; button++)
        if (command_is_offered(ui, button->action))
            bar.items[count++] = *button;
    return bar;
}
