#include "ui/pointer.h"

#include "engine/play.h"
#include "ui/appearance.h"
#include "ui/hand.h"
#include "ui/messages.h"

static bool same_pick(Pick a, Pick b) {
    return a.pile == b.pile && a.depth == b.depth;
}

static Pick pick_of(const Place *place) {
    return (Pick){place->pile, max_int(place->depth, 1)};
}

static void follow_with_cursor(Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    if (cursor_visits(ui_rules(ui), &view, pick.pile))
        ui->cursor = (Pick){pick.pile, rules_pile_kind(ui_rules(ui), pick.pile) == PILE_COLUMN &&
                                               pick.depth <= board_face_up(&view.board, pick.pile)
                                           ? pick.depth
                                           : 1};
}

static void grip(Ui *ui, const Place *place, bool again) {
    Pointer *pointer = &ui->pointer;
    pointer->gripping = true;
    pointer->regripped = again;
    pointer->grip_x = pointer->x - place->rect.x;
    pointer->grip_y = pointer->y - place->rect.y;
}

static void press_on_card(Ui *ui, const Place *place) {
    Pointer *pointer = &ui->pointer;
    Pick pick = pick_of(place);
    /* The whole of a fanned waste stands for its top card. */
    if (rules_pile_kind(ui_rules(ui), pick.pile) == PILE_WASTE)
        pick.depth = 1;
    bool twice =
        same_pick(pick, pointer->last_pick) && ui->now - pointer->last_press_at <= DOUBLE_CLICK_MS;
    follow_with_cursor(ui, pick);
    pointer->last_pick = NO_PICK;
    if (twice && pick.depth == 1) {
        hand_send_home(ui, pick.pile);
    } else if (same_pick(pick, ui->held)) {
        grip(ui, place, true);
    } else {
        hand_take(ui, pick);
        if (ui->held.pile == NO_PILE)
            return;
        grip(ui, place, false);
        pointer->last_pick = pick;
        pointer->last_press_at = ui->now;
    }
}

static void press(Ui *ui, const Layout *layout) {
    const Place *place = layout_place_at(layout, ui->pointer.x, ui->pointer.y);
    int pile = layout_pile_at(layout, ui->pointer.x, ui->pointer.y);
    if (place && place->kind == PLACE_DRAW_BUTTON) {
        hand_draw(ui);
        return;
    }
    const char *refusal = NULL;
    if (ui->held.pile != NO_PILE && pile != NO_PILE && pile != ui->held.pile) {
        refusal = hand_drop(ui, pile);
        if (!refusal)
            return;
    }
    unsigned revision = ui->session->revision;
    if (place && place->kind == PLACE_FOLD) {
        /* Opens the fold at its near end, so that click after click pages through it. */
        bool above = place->pile != ui->cursor.pile || place->depth > ui->cursor.depth;
        hand_put_back(ui);
        follow_with_cursor(
            ui, (Pick){place->pile, above ? place->depth - place->count + 1 : place->depth});
    } else if (place) {
        press_on_card(ui, place);
    } else {
        hand_put_back(ui);
    }
    /* Why the held cards could not go there matters more than why nothing was picked up. */
    if (refusal && ui->held.pile == NO_PILE && revision == ui->session->revision)
        ui_say(ui, refusal);
}

/* The pile that takes just the dragged cards and that they cover most, or NO_PILE. */
static int best_covered_target(const Ui *ui, const Layout *layout) {
    View view = session_view(ui->session);
    Rect card = layout->bases[ui->held.pile];
    card.x = ui->pointer.x - ui->pointer.grip_x;
    card.y = ui->pointer.y - ui->pointer.grip_y;
    int best = NO_PILE, most = 0;
    for (int pile = 0; pile < ui_rules(ui)->pile_count; pile++) {
        int overlap = rect_overlap(card, layout->zones[pile]);
        Move move;
        if (overlap > most &&
            !play_fit(ui_variant(ui), &view.board, ui->held.pile, pile, ui->held.depth, &move) &&
            move.count == ui->held.depth) {
            best = pile;
            most = overlap;
        }
    }
    return best;
}

static void release(Ui *ui, const Layout *layout) {
    Pointer *pointer = &ui->pointer;
    int pile = layout_pile_at(layout, pointer->x, pointer->y);
    pointer->gripping = pointer->dragging = false;
    if (pile == ui->held.pile) { /* a click, however shaky */
        if (pointer->regripped)
            hand_put_back(ui);
        return;
    }
    pointer->last_pick = NO_PICK;
    const char *refusal = pile == NO_PILE ? NULL : hand_drop(ui, pile);
    if (ui->held.pile == NO_PILE)
        return;
    int nearby = best_covered_target(ui, layout);
    ui_say(ui, nearby == NO_PILE ? refusal : hand_drop(ui, nearby));
    hand_put_back(ui);
}

static void scroll_column(Ui *ui, int pile, int step) {
    View view = session_view(ui->session);
    if (pile == NO_PILE || rules_pile_kind(ui_rules(ui), pile) != PILE_COLUMN ||
        ui->pointer.gripping)
        return;
    int depth = pile == ui->cursor.pile ? ui->cursor.depth + step : 1;
    ui->cursor = (Pick){pile, clamp_int(depth, 1, board_face_up(&view.board, pile))};
}

void pointer_input(Ui *ui, const Event *event) {
    Pointer *pointer = &ui->pointer;
    bool moved = event->x != pointer->x || event->y != pointer->y;
    pointer->x = event->x;
    pointer->y = event->y;
    if (event->kind == EVENT_DRAG) {
        pointer->dragging |= pointer->gripping && moved;
        return;
    }
    Layout layout;
    ui_layout(ui, &layout);
    const Place *place = layout_place_at(&layout, event->x, event->y);
    if (event->kind == EVENT_PRESS) {
        /* tmux drops the release of a drag that leaves the pane. */
        if (pointer->dragging)
            hand_put_back(ui);
        press(ui, &layout);
    } else if (event->kind == EVENT_RELEASE && pointer->gripping) {
        release(ui, &layout);
    } else if (event->kind == EVENT_RIGHT_PRESS && place && place->kind == PLACE_FACE) {
        follow_with_cursor(ui, (Pick){place->pile, 1});
        hand_send_home(ui, place->pile);
    } else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        scroll_column(ui, layout_pile_at(&layout, event->x, event->y),
                      event->kind == EVENT_WHEEL_UP ? 1 : -1);
    }
}
