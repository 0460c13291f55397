#include "ui/hand.h"

#include "engine/play.h"
#include "ui/messages.h"

void hand_put_back(Ui *ui) {
    ui->held = NO_PICK;
    ui->pointer.gripping = ui->pointer.dragging = false;
}

/* `refusal` says whether `move` was found at all. */
static void play_found(Ui *ui, const char *refusal, const Move *move) {
    hand_put_back(ui);
    ui_say(ui, refusal ? refusal : session_play(ui->session, *move));
}

void hand_draw(Ui *ui) {
    Move draw = move_draw();
    play_found(ui, NULL, &draw);
}

void hand_send_home(Ui *ui, int pile) {
    View view = session_view(ui->session);
    Move move;
    play_found(ui,
               play_fit(ui_variant(ui), &view.board, pile, play_home_pile(ui_rules(ui)), 1, &move),
               &move);
}

static bool only_draws(const Ui *ui, const View *view, int pile) {
    return rules_pile_kind(ui_rules(ui), pile) == PILE_STOCK &&
           !ui_rules(ui)->liftable(&view->board, pile);
}

/* Where cards can go nowhere but to the waste, or a card leaves without a partner, picking it up
 * would leave nothing to choose. */
static bool plays_at_once(const Ui *ui, const View *view, int pile) {
    int home = play_home_pile(ui_rules(ui));
    PileKind kind = rules_pile_kind(ui_rules(ui), home);
    return kind == PILE_WASTE || (kind == PILE_DISCARD && !play_check(ui_variant(ui), &view->board,
                                                                      move_make(pile, home, 1)));
}

void hand_take(Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    const char *refusal = play_check_lift(ui_variant(ui), &view.board, pick.pile, pick.depth);
    hand_put_back(ui);
    coach_put_hint_away(&ui->coach);
    if (only_draws(ui, &view, pick.pile))
        hand_draw(ui);
    else if (refusal)
        ui_say(ui, refusal);
    else if (plays_at_once(ui, &view, pick.pile))
        hand_send_home(ui, pick.pile);
    else
        ui->held = pick;
}

void hand_move_obviously(Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    Move move;
    if (only_draws(ui, &view, pick.pile))
        hand_draw(ui);
    else
        play_found(ui, play_obvious(ui_variant(ui), &view.board, pick.pile, pick.depth, &move),
                   &move);
}

const char *hand_drop(Ui *ui, int pile) {
    View view = session_view(ui->session);
    Move move;
    const char *refusal =
        play_fit(ui_variant(ui), &view.board, ui->held.pile, pile, ui->held.depth, &move);
    if (refusal)
        return refusal;
    ui->cursor = (Pick){move.to, 1};
    play_found(ui, NULL, &move);
    return NULL;
}

void hand_select(Ui *ui) {
    View view = session_view(ui->session);
    int pile = ui->cursor.pile;
    if (ui->held.pile == NO_PILE || only_draws(ui, &view, pile) || plays_at_once(ui, &view, pile)) {
        hand_take(ui, ui->cursor);
        return;
    }
    /* A refusal puts the cards back, so the next two keys are a whole new move. */
    const char *refusal = pile == ui->held.pile ? NULL : hand_drop(ui, pile);
    hand_put_back(ui);
    if (refusal)
        ui_say(ui, refusal);
}

static int pile_for(const Rules *rules, const View *view, Action action) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (action_for_pile(rules, pile) == action && cursor_visits(rules, view, pile))
            return pile;
    return NO_PILE;
}

/* Cells are all alike, so with a card in hand the key of a full one means any that is free. */
static int any_free_cell(const Rules *rules, const View *view, int cell) {
    for (int pile = 0; board_count(&view->board, cell) > 0 && pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_CELL && board_count(&view->board, pile) == 0)
            return pile;
    return cell;
}

void hand_select_directly(Ui *ui, Action action) {
    const Rules *rules = ui_rules(ui);
    View view = session_view(ui->session);
    int pile = pile_for(rules, &view, action);
    if (pile == NO_PILE) {
        ui_say(ui, rules->moves_name_cards && action < ACTION_CELL
                       ? "no free card has that key"
                       : "that key picks nothing in this game");
        return;
    }
    bool holding = ui->held.pile != NO_PILE;
    if (holding && rules_pile_kind(rules, pile) == PILE_CELL && pile != ui->held.pile)
        pile = any_free_cell(rules, &view, pile);
    ui->cursor = (Pick){pile, holding ? 1 : max_int(rules->liftable(&view.board, pile), 1)};
    hand_select(ui);
}
