/* A press only takes hold of cards. What a click means happens at its release, since until then it
 * may become a drag. */
#include "ui/pointer.h"

#include <stdlib.h>

static bool same_pick(Pick a, Pick b) {
    return a.pile == b.pile && a.depth == b.depth;
}

static PileKind kind_of(const Hand *hand, int pile) {
    return rules_pile_kind(hand->variant.rules, pile);
}

/* The whole of a fanned waste stands for its top card. */
static Pick pick_of(const Hand *hand, const Region *region) {
    if (region->kind == REGION_DRAW_BUTTON)
        return (Pick){region->pile, 0};
    bool fanned = kind_of(hand, region->pile) == PILE_WASTE;
    return (Pick){region->pile, fanned ? 1 : max_int(region->depth, 1)};
}

static void follow_with_cursor(Hand *hand, Pick pick) {
    bool walkable = kind_of(hand, pick.pile) == PILE_COLUMN &&
                    pick.depth <= board_face_up(&hand->view.board, pick.pile);
    if (cursor_visits(&hand->variant, &hand->view, pick.pile))
        hand->cursor = (Pick){pick.pile, walkable || pick.depth == 0 ? pick.depth : 1};
}

static void loosen(Pointer *pointer) {
    pointer->gripping = pointer->dragging = false;
}

void pointer_note(Pointer *pointer, const Event *event, int64_t now, unsigned revision,
                  bool in_dialog) {
    Press last = pointer->press;
    bool is_press = event->kind == EVENT_PRESS;
    bool soon = is_press && last.can_double && now - last.at <= DOUBLE_PRESS_MS;
    bool near = event->y == last.y && abs(event->x - last.x) <= 1;
    pointer->doubled = soon ? last.picked : NO_PICK;
    pointer->first = !soon || !near                                ? FIRST_CHANGED_NOTHING
                     : pointer->click == CLICK_DROPS               ? FIRST_DROPPED
                     : last.in_dialog || last.revision != revision ? FIRST_PLAYED
                                                                   : FIRST_CHANGED_NOTHING;
    pointer->click = CLICK_KEEPS;
    pointer->press = (Press){.x = event->x,
                             .y = event->y,
                             .at = now,
                             .revision = revision,
                             .picked = NO_PICK,
                             .in_dialog = in_dialog,
                             .can_double = is_press && pointer->first != FIRST_PLAYED};
    if (event->kind == EVENT_KEY || in_dialog)
        loosen(pointer);
}

static void grip(Pointer *pointer, const Hand *hand, const Region *region) {
    pointer->gripping = hand_holds(hand);
    pointer->grip_x = pointer->press.x - region->rect.x;
    pointer->grip_y = pointer->press.y - region->rect.y;
}

static Intent press_on_card(Pointer *pointer, Hand *hand, const Region *region) {
    Pick pick = pick_of(hand, region);
    bool draws = hand_would_draw(hand, pick);
    /* The first click has changed what lies here, and the second was not meant for that. */
    if (pointer->first == FIRST_PLAYED ||
        (pointer->first == FIRST_DROPPED && (hand_would_play(hand, pick) || draws)))
        return NO_INTENT;
    follow_with_cursor(hand, pick);
    Intent intent = NO_INTENT;
    if (same_pick(pick, hand->held)) {
        pointer->click = same_pick(pick, pointer->doubled) ? CLICK_SENDS : CLICK_PUTS_BACK;
    } else {
        intent = hand_take(hand, pick);
        if (hand->one_tap && pointer->first == FIRST_CHANGED_NOTHING &&
            hand_has_place_for(hand, hand->held))
            pointer->click = CLICK_SENDS;
    }
    pointer->press.picked = pointer->click == CLICK_KEEPS ? hand->held : NO_PICK;
    pointer->press.can_double = !same_pick(pick, pointer->doubled) && !draws;
    grip(pointer, hand, region);
    return intent;
}

/* Opens the fold at its near end, so that click after click pages through it. */
static void press_on_fold(Hand *hand, const Region *region) {
    bool above = region->pile != hand->cursor.pile || region->depth > hand->cursor.depth;
    hand_put_back(hand);
    follow_with_cursor(
        hand, (Pick){region->pile, above ? region->depth - region->count + 1 : region->depth});
}

static bool is_on_hint(const Pointer *pointer, const Surface *surface, const Region *region) {
    const Move *hint = surface->hint;
    if (!hint || pointer->first != FIRST_CHANGED_NOTHING)
        return false;
    if (rect_contains(surface->hint_words, pointer->x, pointer->y))
        return true;
    return region && !move_is_draw(*hint) && region->kind != REGION_DRAW_BUTTON &&
           ((region->pile == hint->from && region->depth <= hint->count) ||
            (region->pile == hint->to && region->depth <= 1));
}

static Intent press(Pointer *pointer, Hand *hand, const Surface *surface) {
    /* tmux drops the release of a drag that leaves the pane. */
    if (pointer->dragging)
        hand_put_back(hand);
    loosen(pointer);
    const Region *region = layout_region_at(&surface->layout, pointer->x, pointer->y);
    int pile = layout_pile_at(&surface->layout, pointer->x, pointer->y);
    bool aims = hand_holds(hand) && pile != NO_PILE && pile != hand->held.pile &&
                !(region && region->kind == REGION_DRAW_BUTTON);
    Move move;
    const char *refusal = aims ? hand_fit(hand, pile, false, &move) : NULL;
    Intent intent = NO_INTENT;
    if (aims && !refusal)
        pointer->click = CLICK_DROPS;
    else if (is_on_hint(pointer, surface, region))
        pointer->click = CLICK_PLAYS_HINT;
    else if (region && region->kind == REGION_FOLD)
        press_on_fold(hand, region);
    else if (region)
        intent = press_on_card(pointer, hand, region);
    else
        hand_put_back(hand);
    /* Why the held cards could not go there matters more than why nothing was picked up. */
    if (refusal && !hand_holds(hand) && intent.kind != INTENT_PLAY)
        return (Intent){INTENT_REFUSE, .refusal = refusal};
    return intent;
}

/* Once the pointer leaves the pile, the press was the start of a drag, whatever it seemed. */
static Intent drag(Pointer *pointer, Hand *hand, const Layout *layout) {
    Press *press = &pointer->press;
    if (pointer->click == CLICK_NEVER || layout_pile_at(layout, pointer->x, pointer->y) ==
                                             layout_pile_at(layout, press->x, press->y))
        return NO_INTENT;
    const Region *region = layout_region_at(layout, press->x, press->y);
    bool waiting = pointer->click == CLICK_DROPS || pointer->click == CLICK_PLAYS_HINT;
    pointer->click = CLICK_NEVER;
    press->can_double = false;
    if (!waiting || !region || region->kind != REGION_FACE)
        return NO_INTENT;
    follow_with_cursor(hand, pick_of(hand, region));
    Intent intent = hand_take(hand, pick_of(hand, region));
    grip(pointer, hand, region);
    return intent;
}

/* The pile that takes the dragged cards and that they cover most, or NO_PILE. */
static int best_covered_target(const Pointer *pointer, const Hand *hand, const Layout *layout) {
    Rect card = layout->bases[hand->held.pile];
    card.x = pointer->x - pointer->grip_x;
    card.y = pointer->y - pointer->grip_y;
    int best = NO_PILE, most = 0;
    for (int pile = 0; pile < hand->variant.rules->pile_count; pile++) {
        int overlap = rect_overlap(card, layout->zones[pile]);
        Move move;
        if (overlap > most && !hand_fit(hand, pile, true, &move)) {
            best = pile;
            most = overlap;
        }
    }
    return best;
}

static Intent let_go(const Pointer *pointer, Hand *hand, const Layout *layout) {
    int pile = layout_pile_at(layout, pointer->x, pointer->y);
    Move move;
    if (pile != hand->held.pile && (pile == NO_PILE || hand_fit(hand, pile, true, &move))) {
        int nearby = best_covered_target(pointer, hand, layout);
        pile = nearby == NO_PILE ? pile : nearby;
    }
    if (pile == NO_PILE || pile == hand->held.pile) {
        hand_put_back(hand);
        return NO_INTENT;
    }
    Intent intent = hand_drop(hand, pile, true);
    if (intent.kind == INTENT_PLAY)
        intent.kind = INTENT_PLAY_DRAGGED;
    return intent;
}

static Intent release(const Pointer *pointer, Hand *hand, const Layout *layout) {
    int pile = layout_pile_at(layout, pointer->x, pointer->y);
    Move move;
    if (pointer->click == CLICK_PLAYS_HINT)
        return (Intent){.kind = INTENT_PLAY_HINT};
    if (!hand_holds(hand))
        return NO_INTENT;
    if (pointer->click == CLICK_NEVER && pointer->gripping)
        return let_go(pointer, hand, layout);
    if (pointer->click == CLICK_SENDS)
        return hand_send(hand, hand->held, true);
    if (pointer->click == CLICK_DROPS && pile != NO_PILE && !hand_fit(hand, pile, false, &move))
        return hand_drop(hand, pile, false);
    if (pointer->click == CLICK_PUTS_BACK)
        hand_put_back(hand);
    return NO_INTENT;
}

static void scroll_column(Hand *hand, int pile, int step) {
    if (pile == NO_PILE || kind_of(hand, pile) != PILE_COLUMN)
        return;
    int depth = pile == hand->cursor.pile ? hand->cursor.depth + step : 1;
    hand->cursor = (Pick){pile, clamp_int(depth, 1, board_face_up(&hand->view.board, pile))};
}

Intent pointer_input(Pointer *pointer, Hand *hand, const Surface *surface, const Event *event) {
    const Layout *layout = &surface->layout;
    const Region *region = layout_region_at(layout, event->x, event->y);
    bool moved = event->x != pointer->x || event->y != pointer->y;
    pointer->x = event->x;
    pointer->y = event->y;
    if (!hand_holds(hand))
        loosen(pointer);
    Intent intent = NO_INTENT;
    if (event->kind == EVENT_PRESS) {
        intent = press(pointer, hand, surface);
    } else if (event->kind == EVENT_DRAG || event->kind == EVENT_RELEASE) {
        if (moved)
            intent = drag(pointer, hand, layout);
        pointer->dragging |= pointer->gripping && moved;
        if (event->kind == EVENT_RELEASE) {
            intent = intent.kind == INTENT_NONE ? release(pointer, hand, layout) : intent;
            loosen(pointer);
        }
    } else if (event->kind == EVENT_RIGHT_PRESS && region && region->kind == REGION_FACE) {
        follow_with_cursor(hand, pick_of(hand, region));
        intent = hand_send(hand, pick_of(hand, region), true);
    } else if (event_wheel_step(event) && !pointer->gripping) {
        scroll_column(hand, layout_pile_at(layout, event->x, event->y), -event_wheel_step(event));
    }
    return intent;
}

void pointer_mark_scene(const Pointer *pointer, const Hand *hand, Scene *scene) {
    scene->viewport.focus_pile = hand->cursor.pile;
    scene->viewport.focus_depth = hand->cursor.depth;
    scene->cursor = hand->cursor;
    scene->held = hand->held;
    scene->movable = hand_movable(hand);
    scene->airborne = pointer->dragging ? hand->held : NO_PICK;
    scene->air_x = pointer->x - pointer->grip_x;
    scene->air_y = pointer->y - pointer->grip_y;
}
