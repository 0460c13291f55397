#include "ui/coaching.h"

#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/screens/screens.h"

/* Several times what a hint takes. Keys typed ahead must find its move made. */
enum { HINT_PATIENCE_MS = 2000 };

void coaching_ask_hint(Ui *ui) {
    hand_put_back(ui);
    ui->following = ui->steered = false;
    coach_ask_hint(&ui->coach);
}

static void show_diagnosis(Ui *ui) {
    if (!ui->going_back || coach_go_back(&ui->coach))
        verdict_open(ui);
    else
        ui_say(ui, "back where the game can still be won");
}

static void ask_diagnosis(Ui *ui, bool going_back) {
    hand_put_back(ui);
    coach_put_hint_away(&ui->coach);
    ui->going_back = going_back;
    if (coach_knows(&ui->coach, QUESTION_SOLVE))
        show_diagnosis(ui);
    else
        coach_ask(&ui->coach, QUESTION_SOLVE);
}

void coaching_ask_solver(Ui *ui) {
    ask_diagnosis(ui, false);
}

void coaching_go_back(Ui *ui) {
    if (ui->stuck || coach_knows_lost(&ui->coach))
        ask_diagnosis(ui, true);
    else
        ui_say(ui, "the game is not known to be lost");
}

bool coaching_play_hint(Ui *ui) {
    if (coach_busy_with(&ui->coach) == QUESTION_HINT)
        coach_collect(&ui->coach, HINT_PATIENCE_MS);
    const Hint *hint = coach_hint(&ui->coach);
    if (hint)
        hand_play(ui, hint->move);
    return hint != NULL;
}

void coaching_follow_line(Ui *ui, int count) {
    hand_put_back(ui);
    ui_say(ui, coach_play_line(&ui->coach, count));
    ui->following = true;
    ui->steered = false;
}

const Move *coaching_next_in_line(const Ui *ui) {
    const MoveList *line = &ui->coach.diagnosis.line;
    return ui->following && coach_knows(&ui->coach, QUESTION_SOLVE) && line->count > 0 ? line->items
                                                                                       : NULL;
}

bool coaching_accept(Ui *ui) {
    if (ui->steered || ui->held.pile != NO_PILE)
        return false;
    if (!coaching_next_in_line(ui))
        return coaching_play_hint(ui);
    coaching_follow_line(ui, 1);
    return true;
}

void coaching_finish(Ui *ui) {
    if (!coach_can_finish(&ui->coach) && coaching_next_in_line(ui))
        coaching_follow_line(ui, MAX_GAME_MOVES);
    else
        ui_say(ui, coach_finish(&ui->coach));
}

void coaching_dismiss(Ui *ui) {
    Question question = coach_busy_with(&ui->coach);
    if (question == QUESTION_HINT || question == QUESTION_SOLVE)
        coach_cancel(&ui->coach);
    coach_put_hint_away(&ui->coach);
    ui->following = false;
}

void coaching_update(Ui *ui) {
    Coach *coach = &ui->coach;
    Question answered = coach_collect(coach, 0);
    ui->following = ui->following && coach_knows(coach, QUESTION_SOLVE);
    if (coach_knows(coach, QUESTION_STUCK))
        ui->stuck = coach->stuck;
    if (answered == QUESTION_SOLVE && stack_top_is(ui, &TABLE_SCREEN))
        show_diagnosis(ui);
    if (coach->hints_asked > 0 && coach_knows(coach, QUESTION_HINT) && !coach_hint(coach)) {
        coach_put_hint_away(coach);
        ui_say(ui, ui->stuck ? NULL : "no move is worth making");
    }
}
