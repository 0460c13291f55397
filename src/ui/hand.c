#include "ui/hand.h"

#include "engine/play.h"
#include "ui/state.h"

/* `refusal` says whether `move` was found at all. */
static void play_found(Ui *ui, const char *refusal, const Move *move) {
    ui_put_back(ui);
    ui_say(ui, refusal ? refusal : session_play(ui->session, *move));
}

void hand_draw(Ui *ui) {
    Move draw = move_draw();
    play_found(ui, NULL, &draw);
}

void hand_send_home(Ui *ui, int pile) {
    Board view = session_view(ui->session);
    Move move;
    play_found(ui, play_fit(ui_variant(ui), &view, pile, play_home_pile(ui_rules(ui)), 1, &move),
               &move);
}

void hand_move_obviously(Ui *ui, Pick pick) {
    Board view = session_view(ui->session);
    Move move;
    play_found(ui, play_obvious(ui_variant(ui), &view, pick.pile, pick.depth, &move), &move);
}

void hand_take(Ui *ui, Pick pick) {
    const Rules *rules = ui_rules(ui);
    Board view = session_view(ui->session);
    ui_put_back(ui);
    if (rules_pile_kind(rules, pick.pile) == PILE_STOCK && !rules->liftable(&view, pick.pile)) {
        hand_draw(ui);
        return;
    }
    const char *refusal = play_check_lift(ui_variant(ui), &view, pick.pile, pick.depth);
    int home = play_home_pile(rules);
    bool only_home = rules_pile_kind(rules, home) == PILE_WASTE;
    bool leaves_alone = rules_pile_kind(rules, home) == PILE_DISCARD &&
                        !play_check(ui_variant(ui), &view, move_make(pick.pile, home, 1));
    if (refusal)
        ui_say(ui, refusal);
    else if (only_home || leaves_alone)
        hand_send_home(ui, pick.pile);
    else
        ui->held = pick;
}

const char *hand_drop(Ui *ui, int pile) {
    Board view = session_view(ui->session);
    Move move;
    const char *refusal =
        play_fit(ui_variant(ui), &view, ui->held.pile, pile, ui->held.depth, &move);
    if (refusal)
        return refusal;
    ui->cursor = (Pick){move.to, 1};
    play_found(ui, NULL, &move);
    return NULL;
}

void hand_select(Ui *ui) {
    const Rules *rules = ui_rules(ui);
    Board view = session_view(ui->session);
    int pile = ui->cursor.pile;
    bool draws = rules_pile_kind(rules, pile) == PILE_STOCK && !rules->liftable(&view, pile);
    bool lone_king = rules->moves_name_cards &&
                     !play_check(ui_variant(ui), &view, move_make(pile, play_home_pile(rules), 1));
    if (ui->held.pile == NO_PILE || draws || lone_king) {
        hand_take(ui, ui->cursor);
        return;
    }
    /* A refusal puts the cards back, so the next two keys are a whole new move. */
    const char *refusal = pile == ui->held.pile ? NULL : hand_drop(ui, pile);
    ui_put_back(ui);
    if (refusal)
        ui_say(ui, refusal);
}

static int pile_for(const Rules *rules, const Board *view, Action action) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (action_for_pile(rules, pile) == action && cursor_visits(rules, view, pile))
            return pile;
    return NO_PILE;
}

/* Cells are all alike, so with a card in hand the key of a full one means any that is free. */
static int any_free_cell(const Rules *rules, const Board *view, int cell) {
    for (int pile = 0; board_count(view, cell) > 0 && pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_CELL && board_count(view, pile) == 0)
            return pile;
    return cell;
}

void hand_select_directly(Ui *ui, Action action) {
    const Rules *rules = ui_rules(ui);
    Board view = session_view(ui->session);
    int pile = pile_for(rules, &view, action);
    if (pile == NO_PILE) {
        ui_say(ui, rules->moves_name_cards ? "no free card has that key"
                                           : "this game has no such pile");
        return;
    }
    bool holding = ui->held.pile != NO_PILE;
    if (holding && rules_pile_kind(rules, pile) == PILE_CELL && pile != ui->held.pile)
        pile = any_free_cell(rules, &view, pile);
    ui->cursor = (Pick){pile, holding ? 1 : max_int(rules->liftable(&view, pile), 1)};
    hand_select(ui);
}
