#include "ui/best_place.h"

#include "engine/play.h"
#include "ui/hand.h"
#include "ui/messages.h"

static const char *const NOWHERE = "that card has nowhere to go";

/* None for cards that cannot be lifted. */
static Places places_of(const Ui *ui, Pick pick, bool exactly) {
    View view = session_view(ui->session);
    if (pick.depth == 0 || play_check_lift(ui_variant(ui), &view.board, pick.pile, pick.depth))
        return (Places){.count = 0};
    return places_for(ui_variant(ui), &view, pick.pile, pick.depth, exactly);
}

static void try_place(Ui *ui, int index) {
    Sent *sent = &ui->sent;
    sent->index = index;
    hand_play(ui, sent->places.moves[index]);
    sent->revision = ui->session->revision;
    ui->this_action = ACTION_MOVE;
}

static void retry(Ui *ui) {
    session_undo(ui->session);
    try_place(ui, (ui->sent.index + 1) % ui->sent.places.worthwhile);
}

static bool has_other_places(const Ui *ui) {
    return ui->sent.revision == ui->session->revision && ui->sent.places.worthwhile > 1 &&
           !game_is_won(&ui->session->game);
}

static bool was_just_sent(const Ui *ui, Pick pick) {
    const Record *record = &ui->session->game.record;
    Move move = ui->sent.places.moves[ui->sent.index];
    return has_other_places(ui) && move_equal(record->moves.items[record->played - 1], move) &&
           rules_pile_traits(ui_rules(ui), move.to)->alike && pick.pile == move.to &&
           pick.depth == move.count;
}

void best_place_send(Ui *ui, Pick pick, bool exactly) {
    View view = session_view(ui->session);
    const char *refusal = play_check_lift(ui_variant(ui), &view.board, pick.pile, pick.depth);
    Places places = places_of(ui, pick, exactly);
    hand_put_back(ui);
    if (was_just_sent(ui, pick)) {
        retry(ui);
    } else if (places.worthwhile > 0) {
        ui->sent.places = places;
        try_place(ui, 0);
    } else {
        ui_say(ui, refusal ? refusal : NOWHERE);
    }
}

bool best_place_can_retry(const Ui *ui) {
    if (!has_other_places(ui))
        return false;
    /* Pressing on sends card after card home. One comes back only to be built on the table. */
    const Move *moves = ui->sent.places.moves;
    View view = session_view(ui->session);
    Move next;
    if (ui->sent.index > 0 || !rules_pile_traits(ui_rules(ui), moves[0].to)->finished)
        return true;
    return board_count(&view.board, moves[1].to) > 0 &&
           play_fit(ui_variant(ui), &view.board, hand_subject(ui).pile, moves[0].to, 1, &next);
}

void best_place_move(Ui *ui) {
    Pick subject = hand_subject(ui);
    if (ui->last_action == ACTION_MOVE && best_place_can_retry(ui))
        retry(ui);
    else if (hand_would_draw(ui, subject))
        hand_play(ui, move_draw());
    else
        best_place_send(ui, subject, false);
}

bool best_place_takes_a_tap(const Ui *ui, Pick pick) {
    return settings_on(&ui->session->settings, SWITCH_ONE_TAP) &&
           places_of(ui, pick, true).worthwhile > 0;
}

void best_place_visit(Ui *ui, int step) {
    Places places = places_of(ui, ui->held, false);
    int at = step > 0 ? -1 : 0;
    for (int i = 0; i < places.count; i++)
        if (places.moves[i].to == ui->cursor.pile)
            at = i;
    if (places.count > 0)
        ui->cursor = (Pick){places.moves[wrap_int(at + step, places.count)].to, 1};
    else
        ui_say(ui, NOWHERE);
}
