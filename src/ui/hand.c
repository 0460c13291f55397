#include "ui/hand.h"

#include "base/language.h"
#include "base/numbers.h"
#include "engine/play.h"

static const char *const NOWHERE = N_("that card has nowhere to go");

static const Rules *rules_of(const Hand *hand) {
    return hand->variant.rules;
}

static int liftable(const Hand *hand, int pile) {
    return rules_liftable(rules_of(hand), &hand->view.board, pile);
}

static const char *check_lift(const Hand *hand, Pick pick) {
    return play_check_lift(&hand->variant, &hand->view.board, pick.pile, pick.depth);
}

/* Both put the held cards back, so that the next two keys are a whole new move. */
static Intent refuse(Hand *hand, const char *refusal) {
    hand_put_back(hand);
    return (Intent){INTENT_REFUSE, .refusal = refusal};
}

static Intent play(Hand *hand, Move move) {
    hand_put_back(hand);
    return (Intent){INTENT_PLAY, .move = move};
}

void hand_follow(Hand *hand, const Game *game, bool same_game) {
    const Record *record = &game->record;
    hand->variant = record->variant;
    hand->view = game_view(game, record->played);
    hand->last_move = record->played > 0 ? record->moves.items[record->played - 1] : move_draw();
    hand->cursor = same_game ? cursor_settle(&hand->variant, &hand->view, hand->cursor)
                             : cursor_home(&hand->variant, &hand->view);
    hand_put_back(hand);
    bool placed = hand->placing.stage == PLACING_ASKED && same_game && !game_is_won(game);
    hand->placing.stage = placed ? PLACING_MADE : PLACING_NONE;
}

/* Picking up and putting down */

bool hand_would_draw(const Hand *hand, Pick pick) {
    return rules_pile_kind(rules_of(hand), pick.pile) == PILE_STOCK &&
           (pick.depth == 0 || !liftable(hand, pick.pile));
}

/* Where cards can go nowhere but to the waste, or a card leaves without a partner, picking it up
 * would leave nothing to choose. */
bool hand_would_play(const Hand *hand, Pick pick) {
    int home = play_home_pile(rules_of(hand));
    PileKind kind = rules_pile_kind(rules_of(hand), home);
    return kind == PILE_WASTE ||
           (kind == PILE_DISCARD &&
            play_is_legal(&hand->variant, &hand->view.board, move_make(pick.pile, home, 1)));
}

static Intent send_home(Hand *hand, int pile) {
    Move move;
    const char *refusal =
        play_fit(&hand->variant, &hand->view.board, pile, play_home_pile(rules_of(hand)), 1, &move);
    return refusal ? refuse(hand, refusal) : play(hand, move);
}

Intent hand_take(Hand *hand, Pick pick) {
    if (hand_would_draw(hand, pick))
        return play(hand, move_draw());
    if (check_lift(hand, pick))
        return refuse(hand, check_lift(hand, pick));
    if (hand_would_play(hand, pick))
        return send_home(hand, pick.pile);
    hand->held = pick;
    return NO_INTENT;
}

const char *hand_fit(const Hand *hand, int pile, bool exactly, Move *move) {
    const char *refusal =
        play_fit(&hand->variant, &hand->view.board, hand->held.pile, pile, hand->held.depth, move);
    if (refusal || !exactly || move->count == hand->held.depth)
        return refusal;
    move->count = (uint8_t)hand->held.depth;
    return play_check(&hand->variant, &hand->view.board, *move);
}

Intent hand_drop(Hand *hand, int pile, bool exactly) {
    Move move;
    const char *refusal = hand_fit(hand, pile, exactly, &move);
    if (refusal)
        return refuse(hand, refusal);
    hand->cursor = (Pick){move.to, 1};
    return play(hand, move);
}

/* The waste, if it has a card to play; else NO_PILE. */
static int playable_waste(const Hand *hand) {
    int waste = rules_find_pile(rules_of(hand), PILE_WASTE, 0);
    return waste != NO_PILE && liftable(hand, waste) ? waste : NO_PILE;
}

void hand_go_to_waste(Hand *hand) {
    if (playable_waste(hand) != NO_PILE)
        hand->cursor = (Pick){playable_waste(hand), 1};
}

/* The cards that a key means: the held ones, or else the cursor's. A stock that can only be drawn
 * from stands for the waste, if a card can be played from there. */
static Pick subject_of(const Hand *hand) {
    if (hand_holds(hand))
        return hand->held;
    int waste = playable_waste(hand);
    return waste != NO_PILE && hand_would_draw(hand, hand->cursor) ? (Pick){waste, 1}
                                                                   : hand->cursor;
}

/* Moving cards without saying where: to their best place, and from there to the next best */

/* None for cards that cannot be lifted. */
static Places places_of(const Hand *hand, Pick pick, bool exactly) {
    if (pick.depth == 0 || check_lift(hand, pick))
        return (Places){.count = 0};
    return places_for(&hand->variant, &hand->view, pick.pile, pick.depth, exactly);
}

bool hand_has_place_for(const Hand *hand, Pick pick) {
    return places_of(hand, pick, true).worthwhile > 0;
}

static Intent try_place(Hand *hand, int index, IntentKind kind) {
    Placing *placing = &hand->placing;
    placing->index = index % placing->places.worthwhile;
    placing->stage = PLACING_ASKED;
    placing->movable_until = hand->now + MOVE_ON_MS;
    hand_put_back(hand);
    return (Intent){kind, .move = placing->places.moves[placing->index]};
}

static Intent try_next_place(Hand *hand) {
    return try_place(hand, hand->placing.index + 1, INTENT_PLAY_INSTEAD);
}

static bool has_other_places(const Hand *hand) {
    return hand->placing.stage == PLACING_MADE && hand->placing.places.worthwhile > 1;
}

static bool was_just_sent(const Hand *hand, Pick pick) {
    Move move = hand->placing.places.moves[hand->placing.index];
    return has_other_places(hand) && move_equal(hand->last_move, move) &&
           rules_pile_traits(rules_of(hand), move.to)->alike && pick.pile == move.to &&
           pick.depth == move.count;
}

Intent hand_send(Hand *hand, Pick pick, bool exactly) {
    if (was_just_sent(hand, pick))
        return try_next_place(hand);
    Places places = places_of(hand, pick, exactly);
    if (places.worthwhile == 0)
        return refuse(hand, check_lift(hand, pick) ? check_lift(hand, pick) : _(NOWHERE));
    hand->placing.places = places;
    hand->placing.lead = board_lead(&hand->view.board, pick.pile, pick.depth);
    return try_place(hand, 0, INTENT_PLAY);
}

/* Where the sent cards show: in their new place, or on top of the pile that they went on to. */
static Pick find_sent(const Hand *hand) {
    const Board *board = &hand->view.board;
    Move move = hand->placing.places.moves[hand->placing.index];
    for (int pile = 0; pile < rules_of(hand)->pile_count; pile++) {
        bool may_go_on = !move_equal(hand->last_move, move) || board_count(board, move.to) == 0;
        if (!may_go_on || !rules_pile_traits(rules_of(hand), pile)->finished)
            continue;
        for (int depth = 1; depth <= board_count(board, pile); depth++)
            if (board_lead(board, pile, depth) == hand->placing.lead)
                return (Pick){pile, 1};
    }
    return (Pick){move.to, move.count};
}

Pick hand_movable(const Hand *hand) {
    const Placing *placing = &hand->placing;
    if (!has_other_places(hand) || hand->now >= placing->movable_until)
        return NO_PICK;
    /* Pressing on sends card after card home. One comes back only to be built on the table. */
    const Move *moves = placing->places.moves;
    const Board *board = &hand->view.board;
    Move next;
    bool went_home =
        placing->index == 0 && rules_pile_traits(rules_of(hand), moves[0].to)->finished;
    if (went_home &&
        (board_count(board, moves[1].to) == 0 ||
         !play_fit(&hand->variant, board, subject_of(hand).pile, moves[0].to, 1, &next)))
        return NO_PICK;
    return find_sent(hand);
}

/* Keys */

void hand_note(Hand *hand, Action action, int64_t now, bool one_tap) {
    hand->pressed_before = now - hand->pressed_at <= DOUBLE_PRESS_MS ? hand->pressed : ACTION_NONE;
    hand->pressed = ACTION_NONE;
    hand->pressed_at = hand->now = now;
    hand->one_tap = one_tap;
    if (action != ACTION_MOVE)
        hand_settle(hand);
}

static Intent move_on_or_send(Hand *hand) {
    Pick subject = subject_of(hand);
    if (hand_movable(hand).pile != NO_PILE)
        return try_next_place(hand);
    hand_settle(hand);
    if (hand_would_draw(hand, subject))
        return play(hand, move_draw());
    return hand_send(hand, subject, false);
}

static Intent act_at_cursor(Hand *hand) {
    Pick cursor = hand->cursor;
    if (!hand_holds(hand) || hand_would_draw(hand, cursor) || hand_would_play(hand, cursor))
        return hand_take(hand, cursor);
    if (cursor.pile != hand->held.pile)
        return hand_drop(hand, cursor.pile, false);
    if (hand->pressed == hand->pressed_before)
        return hand_send(hand, hand->held, false);
    hand_put_back(hand);
    return NO_INTENT;
}

static int pile_for(const Hand *hand, Action action) {
    for (int pile = 0; pile < rules_of(hand)->pile_count; pile++)
        if (action_for_pile(rules_of(hand), pile) == action &&
            cursor_visits(&hand->variant, &hand->view, pile))
            return pile;
    return NO_PILE;
}

/* Cells are all alike, so with a card in hand the key of a full one means any that is free. */
static int any_free_cell(const Hand *hand, int cell) {
    int free_cell = play_free_cell(&hand->variant, &hand->view.board);
    return board_count(&hand->view.board, cell) > 0 && free_cell != NO_PILE ? free_cell : cell;
}

static Intent act_at_pile(Hand *hand, Action action) {
    const Rules *rules = rules_of(hand);
    int pile = pile_for(hand, action);
    if (pile == NO_PILE) /* the held cards stay, since only a key was wrong */
        return (Intent){INTENT_REFUSE, .refusal = rules->moves_name_cards && action < ACTION_CELL
                                                      ? _("no free card has that key")
                                                      : _("that key picks nothing in this game")};
    if (hand_holds(hand) && rules_pile_kind(rules, pile) == PILE_CELL && pile != hand->held.pile)
        pile = any_free_cell(hand, pile);
    hand->cursor = (Pick){pile, hand_holds(hand) ? 1 : max_int(liftable(hand, pile), 1)};
    return act_at_cursor(hand);
}

/* Puts the cursor on the held cards' next (1) or previous (-1) place. */
static Intent visit_place(Hand *hand, int step) {
    Places places = places_of(hand, hand->held, false);
    if (places.count == 0)
        return (Intent){INTENT_REFUSE, .refusal = _(NOWHERE)};
    int at = step > 0 ? -1 : 0;
    for (int i = 0; i < places.count; i++)
        if (places.moves[i].to == hand->cursor.pile)
            at = i;
    hand->cursor = (Pick){places.moves[wrap_int(at + step, places.count)].to, 1};
    return NO_INTENT;
}

/* With cards held, Tab visits their places, and Up and Down on their column change how many they
 * are. */
static Intent steer(Hand *hand, Action action) {
    const Variant *variant = &hand->variant;
    Pick *cursor = &hand->cursor;
    int step = action_step(action), depth = hand->held.depth - step;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        *cursor = cursor_sideways(variant, &hand->view, *cursor, step);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        if (cursor->pile == hand->held.pile && depth >= 1 && depth <= liftable(hand, cursor->pile))
            *cursor = hand->held = (Pick){cursor->pile, depth};
        else
            *cursor = cursor_vertical(variant, &hand->view, *cursor, step, !hand_holds(hand));
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        if (hand_holds(hand))
            return visit_place(hand, step);
        *cursor = cursor_cycle(variant, &hand->view, *cursor, step);
    }
    return NO_INTENT;
}

Intent hand_press(Hand *hand, Action action) {
    hand->pressed = action;
    switch (action) {
    case ACTION_SELECT:
        if (hand->one_tap && !hand_holds(hand) && hand_has_place_for(hand, hand->cursor))
            return hand_send(hand, hand->cursor, true);
        return act_at_cursor(hand);
    case ACTION_DRAW:
        return play(hand, move_draw());
    case ACTION_FOUNDATION:
        return send_home(hand, subject_of(hand).pile);
    case ACTION_MOVE:
        return move_on_or_send(hand);
    default:
        if (action_names_pile(action))
            return act_at_pile(hand, action);
        return action_navigates(action) ? steer(hand, action) : NO_INTENT;
    }
}
