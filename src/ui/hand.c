#include "ui/hand.h"

#include "engine/play.h"
#include "ui/best_place.h"
#include "ui/messages.h"

void hand_put_back(Ui *ui) {
    ui->held = NO_PICK;
    ui->pointer.gripping = ui->pointer.dragging = false;
}

void hand_play(Ui *ui, Move move) {
    hand_put_back(ui);
    ui_say(ui, session_play(ui->session, move));
}

void hand_send_home(Ui *ui, int pile) {
    View view = session_view(ui->session);
    Move move;
    hand_put_back(ui);
    const char *refusal =
        play_fit(ui_variant(ui), &view.board, pile, play_home_pile(ui_rules(ui)), 1, &move);
    ui_say(ui, refusal ? refusal : session_play(ui->session, move));
}

bool hand_would_draw(const Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    return rules_pile_kind(ui_rules(ui), pick.pile) == PILE_STOCK &&
           (pick.depth == 0 || !rules_liftable(ui_rules(ui), &view.board, pick.pile));
}

/* Where cards can go nowhere but to the waste, or a card leaves without a partner, picking it up
 * would leave nothing to choose. */
bool hand_would_play(const Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    int home = play_home_pile(ui_rules(ui));
    PileKind kind = rules_pile_kind(ui_rules(ui), home);
    return kind == PILE_WASTE ||
           (kind == PILE_DISCARD &&
            !play_check(ui_variant(ui), &view.board, move_make(pick.pile, home, 1)));
}

void hand_take(Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    const char *refusal = play_check_lift(ui_variant(ui), &view.board, pick.pile, pick.depth);
    hand_put_back(ui);
    coach_put_hint_away(&ui->coach);
    if (hand_would_draw(ui, pick))
        hand_play(ui, move_draw());
    else if (refusal)
        ui_say(ui, refusal);
    else if (hand_would_play(ui, pick))
        hand_send_home(ui, pick.pile);
    else
        ui->held = pick;
}

const char *hand_fit(const Ui *ui, int pile, bool exactly, Move *move) {
    View view = session_view(ui->session);
    const char *refusal =
        play_fit(ui_variant(ui), &view.board, ui->held.pile, pile, ui->held.depth, move);
    if (refusal || !exactly || move->count == ui->held.depth)
        return refusal;
    move->count = (uint8_t)ui->held.depth;
    return play_check(ui_variant(ui), &view.board, *move);
}

void hand_drop(Ui *ui, Move move) {
    ui->cursor = (Pick){move.to, 1};
    hand_play(ui, move);
}

static void act_at_cursor(Ui *ui, bool repeated) {
    Pick cursor = ui->cursor;
    Move move;
    if (ui->held.pile == NO_PILE || hand_would_draw(ui, cursor) || hand_would_play(ui, cursor)) {
        hand_take(ui, cursor);
    } else if (cursor.pile == ui->held.pile) {
        if (repeated)
            best_place_send(ui, ui->held, false);
        hand_put_back(ui);
    } else {
        /* A refusal puts the cards back, so the next two keys are a whole new move. */
        const char *refusal = hand_fit(ui, cursor.pile, false, &move);
        hand_put_back(ui);
        if (refusal)
            ui_say(ui, refusal);
        else
            hand_drop(ui, move);
    }
}

void hand_select(Ui *ui, bool repeated) {
    if (ui->held.pile == NO_PILE && best_place_takes_a_tap(ui, ui->cursor))
        best_place_send(ui, ui->cursor, true);
    else
        act_at_cursor(ui, repeated);
}

static int pile_for(const Variant *variant, const View *view, Action action) {
    const Rules *rules = variant->rules;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (action_for_pile(rules, pile) == action && cursor_visits(variant, view, pile))
            return pile;
    return NO_PILE;
}

/* Cells are all alike, so with a card in hand the key of a full one means any that is free. */
static int any_free_cell(const Variant *variant, const View *view, int cell) {
    const Rules *rules = variant->rules;
    for (int pile = 0; board_count(&view->board, cell) > 0 && pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_CELL && variant_has_pile(variant, pile) &&
            board_count(&view->board, pile) == 0)
            return pile;
    return cell;
}

void hand_select_directly(Ui *ui, Action action, bool repeated) {
    const Rules *rules = ui_rules(ui);
    View view = session_view(ui->session);
    int pile = pile_for(ui_variant(ui), &view, action);
    if (pile == NO_PILE) {
        ui_say(ui, rules->moves_name_cards && action < ACTION_CELL
                       ? "no free card has that key"
                       : "that key picks nothing in this game");
        return;
    }
    bool holding = ui->held.pile != NO_PILE;
    if (holding && rules_pile_kind(rules, pile) == PILE_CELL && pile != ui->held.pile)
        pile = any_free_cell(ui_variant(ui), &view, pile);
    ui->cursor = (Pick){pile, holding ? 1 : max_int(rules_liftable(rules, &view.board, pile), 1)};
    act_at_cursor(ui, repeated);
}

/* The waste, if it has a card to play; else NO_PILE. */
static int playable_waste(const Ui *ui) {
    View view = session_view(ui->session);
    int waste = rules_find_pile(ui_rules(ui), PILE_WASTE, 0);
    return waste != NO_PILE && rules_liftable(ui_rules(ui), &view.board, waste) ? waste : NO_PILE;
}

Pick hand_subject(const Ui *ui) {
    if (ui->held.pile != NO_PILE)
        return ui->held;
    int waste = playable_waste(ui);
    return waste != NO_PILE && hand_would_draw(ui, ui->cursor) ? (Pick){waste, 1} : ui->cursor;
}

void hand_draw(Ui *ui) {
    unsigned revision = ui->session->revision;
    hand_play(ui, move_draw());
    if (ui->session->revision != revision && playable_waste(ui) != NO_PILE)
        ui->cursor = (Pick){playable_waste(ui), 1};
}

/* False if the held cards cannot be made that many. */
static bool regrip(Ui *ui, const View *view, int depth) {
    if (ui->cursor.pile != ui->held.pile || depth < 1 ||
        depth > rules_liftable(ui_rules(ui), &view->board, ui->held.pile))
        return false;
    ui->cursor = ui->held = (Pick){ui->held.pile, depth};
    return true;
}

void hand_steer(Ui *ui, Action action) {
    const Variant *variant = ui_variant(ui);
    View view = session_view(ui->session);
    bool holding = ui->held.pile != NO_PILE;
    int step = action_step(action);
    ui->steered = true;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        ui->cursor = cursor_sideways(variant, &view, ui->cursor, step);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        if (!regrip(ui, &view, ui->held.depth - step))
            ui->cursor = cursor_vertical(variant, &view, ui->cursor, step, !holding);
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        if (holding)
            best_place_visit(ui, step);
        else
            ui->cursor = cursor_cycle(variant, &view, ui->cursor, step);
    }
}
