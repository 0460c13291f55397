/* A press only takes hold of cards. What a click means happens at its release, since until then it
 * may become a drag. */
#include "ui/pointer.h"

#include "ui/appearance.h"
#include "ui/best_place.h"
#include "ui/coaching.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/screens/screens.h"

#include <stdlib.h>

static bool same_pick(Pick a, Pick b) {
    return a.pile == b.pile && a.depth == b.depth;
}

/* The whole of a fanned waste stands for its top card. */
static Pick pick_of(const Ui *ui, const Place *place) {
    bool fanned = rules_pile_kind(ui_rules(ui), place->pile) == PILE_WASTE;
    if (place->kind == PLACE_DRAW_BUTTON)
        return (Pick){place->pile, 0};
    return (Pick){place->pile, fanned ? 1 : max_int(place->depth, 1)};
}

static void follow_with_cursor(Ui *ui, Pick pick) {
    View view = session_view(ui->session);
    bool walkable = rules_pile_kind(ui_rules(ui), pick.pile) == PILE_COLUMN &&
                    pick.depth <= board_face_up(&view.board, pick.pile);
    if (cursor_visits(ui_variant(ui), &view, pick.pile))
        ui->cursor = (Pick){pick.pile, walkable || pick.depth == 0 ? pick.depth : 1};
}

void pointer_note(Ui *ui, const Event *event) {
    Pointer *pointer = &ui->pointer;
    Press last = pointer->press;
    bool soon =
        event->kind == EVENT_PRESS && last.can_double && ui->now - last.at <= DOUBLE_PRESS_MS;
    bool near = event->y == last.y && abs(event->x - last.x) <= 1;
    pointer->doubled = soon ? last.picked : NO_PICK;
    pointer->echo = !soon || !near                                             ? ECHO_NONE
                    : pointer->click == CLICK_DROPS                            ? ECHO_OF_DROP
                    : last.in_dialog || last.revision != ui->session->revision ? ECHO_OF_PLAY
                                                                               : ECHO_NONE;
    pointer->click = CLICK_KEEPS;
    pointer->press =
        (Press){.x = event->x,
                .y = event->y,
                .at = ui->now,
                .revision = ui->session->revision,
                .picked = NO_PICK,
                .in_dialog = !stack_top_is(ui, &TABLE_SCREEN),
                .can_double = event->kind == EVENT_PRESS && pointer->echo != ECHO_OF_PLAY};
}

static void grip(Ui *ui, const Place *place) {
    Pointer *pointer = &ui->pointer;
    pointer->gripping = ui->held.pile != NO_PILE;
    pointer->grip_x = pointer->press.x - place->rect.x;
    pointer->grip_y = pointer->press.y - place->rect.y;
}

static void press_on_card(Ui *ui, const Place *place) {
    Pointer *pointer = &ui->pointer;
    Pick pick = pick_of(ui, place);
    bool draws = hand_would_draw(ui, pick);
    /* The first click has changed what lies here, and the second was not meant for that. */
    if (pointer->echo == ECHO_OF_PLAY ||
        (pointer->echo == ECHO_OF_DROP && (hand_would_play(ui, pick) || draws)))
        return;
    follow_with_cursor(ui, pick);
    if (same_pick(pick, ui->held)) {
        pointer->click = same_pick(pick, pointer->doubled) ? CLICK_SENDS : CLICK_PUTS_BACK;
    } else {
        hand_take(ui, pick);
        if (pointer->echo == ECHO_NONE && best_place_takes_a_tap(ui, ui->held))
            pointer->click = CLICK_SENDS;
    }
    pointer->press.picked = pointer->click == CLICK_KEEPS ? ui->held : NO_PICK;
    pointer->press.can_double = !same_pick(pick, pointer->doubled) && !draws;
    grip(ui, place);
}

/* Opens the fold at its near end, so that click after click pages through it. */
static void press_on_fold(Ui *ui, const Place *place) {
    bool above = place->pile != ui->cursor.pile || place->depth > ui->cursor.depth;
    hand_put_back(ui);
    follow_with_cursor(ui,
                       (Pick){place->pile, above ? place->depth - place->count + 1 : place->depth});
}

static bool is_on_hint(const Ui *ui, const Place *place) {
    const Hint *hint = coach_hint(&ui->coach);
    if (!hint || ui->pointer.echo != ECHO_NONE)
        return false;
    if (messages_hint_is_at(ui, ui->pointer.x, ui->pointer.y))
        return true;
    return place && !move_is_draw(hint->move) && place->kind != PLACE_DRAW_BUTTON &&
           ((place->pile == hint->move.from && place->depth <= hint->move.count) ||
            (place->pile == hint->move.to && place->depth <= 1));
}

static void press(Ui *ui, const Layout *layout) {
    Pointer *pointer = &ui->pointer;
    const Place *place = layout_place_at(layout, pointer->x, pointer->y);
    int pile = layout_pile_at(layout, pointer->x, pointer->y);
    bool aims = ui->held.pile != NO_PILE && pile != NO_PILE && pile != ui->held.pile &&
                !(place && place->kind == PLACE_DRAW_BUTTON);
    Move move;
    const char *refusal = aims ? hand_fit(ui, pile, false, &move) : NULL;
    if (aims && !refusal)
        pointer->click = CLICK_DROPS;
    else if (is_on_hint(ui, place))
        pointer->click = CLICK_PLAYS_HINT;
    else if (place && place->kind == PLACE_FOLD)
        press_on_fold(ui, place);
    else if (place)
        press_on_card(ui, place);
    else
        hand_put_back(ui);
    /* Why the held cards could not go there matters more than why nothing was picked up. */
    if (refusal && ui->held.pile == NO_PILE && pointer->press.revision == ui->session->revision)
        ui_say(ui, refusal);
}

/* Once the pointer leaves the pile, the press was the start of a drag, whatever it seemed. */
static void drag(Ui *ui, const Layout *layout) {
    Pointer *pointer = &ui->pointer;
    Press *press = &pointer->press;
    if (pointer->click == CLICK_NEVER || layout_pile_at(layout, pointer->x, pointer->y) ==
                                             layout_pile_at(layout, press->x, press->y))
        return;
    const Place *place = layout_place_at(layout, press->x, press->y);
    bool waiting = pointer->click == CLICK_DROPS || pointer->click == CLICK_PLAYS_HINT;
    if (waiting && place && place->kind == PLACE_FACE) {
        follow_with_cursor(ui, pick_of(ui, place));
        hand_take(ui, pick_of(ui, place));
        grip(ui, place);
    }
    pointer->click = CLICK_NEVER;
    press->can_double = false;
}

/* The pile that takes the dragged cards and that they cover most, or NO_PILE. */
static int best_covered_target(const Ui *ui, const Layout *layout) {
    Rect card = layout->bases[ui->held.pile];
    card.x = ui->pointer.x - ui->pointer.grip_x;
    card.y = ui->pointer.y - ui->pointer.grip_y;
    int best = NO_PILE, most = 0;
    for (int pile = 0; pile < ui_rules(ui)->pile_count; pile++) {
        int overlap = rect_overlap(card, layout->zones[pile]);
        Move move;
        if (overlap > most && !hand_fit(ui, pile, true, &move)) {
            best = pile;
            most = overlap;
        }
    }
    return best;
}

static void let_go(Ui *ui, const Layout *layout) {
    int pile = layout_pile_at(layout, ui->pointer.x, ui->pointer.y);
    Move move;
    if (pile != ui->held.pile && (pile == NO_PILE || hand_fit(ui, pile, true, &move))) {
        int nearby = best_covered_target(ui, layout);
        pile = nearby == NO_PILE ? pile : nearby;
    }
    bool aimed = pile != NO_PILE && pile != ui->held.pile;
    const char *refusal = aimed ? hand_fit(ui, pile, true, &move) : NULL;
    hand_put_back(ui);
    ui->dropped = aimed && !refusal;
    if (ui->dropped)
        hand_drop(ui, move);
    else
        ui_say(ui, refusal);
}

static void release(Ui *ui, const Layout *layout) {
    Pointer *pointer = &ui->pointer;
    int pile = layout_pile_at(layout, pointer->x, pointer->y);
    bool holding = ui->held.pile != NO_PILE;
    Move move;
    if (pointer->click == CLICK_NEVER && pointer->gripping)
        let_go(ui, layout);
    else if (pointer->click == CLICK_PLAYS_HINT)
        coaching_play_hint(ui);
    else if (pointer->click == CLICK_PUTS_BACK)
        hand_put_back(ui);
    else if (pointer->click == CLICK_SENDS && holding)
        best_place_send(ui, ui->held, true);
    else if (pointer->click == CLICK_DROPS && holding && pile != NO_PILE &&
             !hand_fit(ui, pile, false, &move))
        hand_drop(ui, move);
    pointer->gripping = pointer->dragging = false;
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
    Layout layout;
    ui_layout(ui, &layout);
    const Place *place = layout_place_at(&layout, event->x, event->y);
    if (event->kind == EVENT_PRESS) {
        /* tmux drops the release of a drag that leaves the pane. */
        if (pointer->dragging)
            hand_put_back(ui);
        press(ui, &layout);
    } else if (event->kind == EVENT_DRAG || event->kind == EVENT_RELEASE) {
        if (moved)
            drag(ui, &layout);
        pointer->dragging |= pointer->gripping && moved;
        if (event->kind == EVENT_RELEASE)
            release(ui, &layout);
    } else if (event->kind == EVENT_RIGHT_PRESS && place && place->kind == PLACE_FACE) {
        follow_with_cursor(ui, pick_of(ui, place));
        best_place_send(ui, pick_of(ui, place), true);
    } else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        scroll_column(ui, layout_pile_at(&layout, event->x, event->y),
                      event->kind == EVENT_WHEEL_UP ? 1 : -1);
    }
}
