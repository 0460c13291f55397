#include "explain/reason.h"

#include "base/memory.h"
#include "engine/play.h"
#include "play/turn.h"

enum {
    MAX_STEPS = 60,
    NEAR_STEPS = 8, /* a gain within so many moves explains better than a greater one beyond */
};

/* The part of a plan that a player can foresee. boards[n] comes before moves[n]. */
typedef struct {
    const Variant *variant;
    const Rules *rules;
    const Move *moves;
    int count;
    Board boards[MAX_STEPS + 1];
} Steps;

static void foresee(Steps *steps, const Variant *variant, const Board *start, const Move *plan,
                    int count) {
    steps->variant = variant;
    steps->rules = variant->rules;
    steps->moves = plan;
    steps->boards[0] = *start;
    int made = 0;
    do
        steps->boards[made + 1] = board_after(variant, &steps->boards[made], plan[made]);
    while (++made < count && made < MAX_STEPS &&
           first_blank(variant->rules, &steps->boards[made]) == NO_PILE &&
           play_is_legal(variant, &steps->boards[made], plan[made]));
    steps->count = made;
}

static Card card_moved(const Steps *steps, int step) {
    Move move = steps->moves[step];
    return move_is_draw(move) ? NO_CARD : board_lead(&steps->boards[step], move.from, move.count);
}

static Gain gain_at(const Steps *steps, int step) {
    return gain_of(steps->variant, &steps->boards[0], &steps->boards[step], steps->moves[step]);
}

static bool goes_to(const Steps *steps, int step, PileKind kind) {
    Move move = steps->moves[step];
    return !move_is_draw(move) && rules_pile_kind(steps->rules, move.to) == kind;
}

/* The first step from `first` on that moves a card to the pile, or 0. */
static int step_onto(const Steps *steps, int first, int pile) {
    for (int step = first; step < steps->count; step++)
        if (!move_is_draw(steps->moves[step]) && steps->moves[step].to == pile)
            return step;
    return 0;
}

/* Draws take no thought, so they add nothing to the distance. */
static bool is_near(const Steps *steps, int first, int last) {
    int distance = 0;
    for (int step = first; step < last; step++)
        distance += !move_is_draw(steps->moves[step]);
    return distance < NEAR_STEPS;
}

/* The later step that step `cause` is for, or 0. To find the steps that depend on it, this plays
 * the plan without it, and notes which of them can no longer be made. */
static int find_goal(const Steps *steps, int cause) {
    Board without = steps->boards[cause];
    int goal = 0;
    GainKind greatest = GAIN_NONE;
    for (int step = cause + 1; step < steps->count && (!goal || is_near(steps, cause, step));
         step++) {
        if (gain_move_holds(steps->variant, &steps->boards[step], &without, steps->moves[step])) {
            play_apply(steps->variant, &without, steps->moves[step]);
        } else if (gain_at(steps, step).kind > greatest) {
            greatest = gain_at(steps, step).kind;
            goal = step;
        }
    }
    return goal;
}

static Reason leading_to(const Steps *steps, int goal) {
    Gain gain = gain_at(steps, goal);
    const Board *start = &steps->boards[0], *next = &steps->boards[1];
    bool opens = gain.card != card_moved(steps, 0) &&
                 gain_move_holds(steps->variant, &steps->boards[goal], next, steps->moves[goal]) &&
                 gain_of(steps->variant, start, next, steps->moves[goal]).kind == gain.kind &&
                 !gain_is_at_hand(steps->variant, start, gain);
    return (Reason){opens ? PURPOSE_OPENS : PURPOSE_LEADS, .gain = gain, .count = goal + 1};
}

static bool has_gone_up(const Rules *rules, const Board *board, Card card) {
    int home = rules_home(rules, board, card);
    return home != NO_PILE && board_count(board, home) >= board_rank(board, card);
}

/* The first card after `previous` that could be built on `parent` and has not gone up. */
static Card next_child(const Rules *rules, const Board *board, Card parent, Card previous) {
    for (Card card = previous ? previous + 1 : card_make(ACE, CLUBS);
         card <= card_make(KING, SPADES); card++)
        if (rules_builds(rules, board, card, parent) && !has_gone_up(rules, board, card))
            return card;
    return NO_CARD;
}

/* Each of the following fills in a reason for the first move, and says whether it holds. */
typedef bool (*ReasonTest)(const Steps *steps, Reason *reason);

static bool gains_much(const Steps *steps, Reason *reason) {
    *reason = (Reason){PURPOSE_GAINS, .gain = gain_at(steps, 0)};
    return reason->gain.kind >= GAIN_TURN;
}

static bool starts_streak(const Steps *steps, Reason *reason) {
    int length = 0;
    while (length < steps->count && goes_to(steps, length, PILE_WASTE) &&
           board_count(&steps->boards[length + 1], steps->moves[length].to) >
               board_count(&steps->boards[length], steps->moves[length].to))
        length++;
    if (length < 3)
        return false;
    *reason = (Reason){PURPOSE_STREAK, .card = card_moved(steps, 1), .count = length - 1};
    return true;
}

static bool leads_to_gain(const Steps *steps, Reason *reason) {
    int goal = find_goal(steps, 0);
    if (goal)
        *reason = leading_to(steps, goal);
    return goal != 0;
}

static bool soon_gains_much(const Steps *steps, Reason *reason) {
    return leads_to_gain(steps, reason) && is_near(steps, 0, reason->count - 1) &&
           (reason->gain.kind == GAIN_TURN || reason->gain.kind == GAIN_SUIT);
}

static bool goes_up_safely(const Steps *steps, Reason *reason) {
    *reason = (Reason){PURPOSE_SAFE, .card = card_moved(steps, 0)};
    return goes_to(steps, 0, PILE_FOUNDATION) &&
           rules_safe(steps->rules, &steps->boards[0], reason->card);
}

static bool empties_column(const Steps *steps, Reason *reason) {
    int pile = steps->moves[0].from, filling = step_onto(steps, 1, pile);
    *reason = (Reason){PURPOSE_EMPTIES, .pile = pile,
                       .card = filling ? card_moved(steps, filling) : NO_CARD};
    return !goes_to(steps, 0, PILE_WASTE) &&
           board_empty_piles(steps->rules, &steps->boards[1], PILE_COLUMN) >
               board_empty_piles(steps->rules, &steps->boards[0], PILE_COLUMN);
}

static bool makes_run(const Steps *steps, Reason *reason) {
    if (gain_at(steps, 0).kind != GAIN_JOIN)
        return false;
    const Board *after = &steps->boards[1];
    int pile = steps->moves[0].to, high = steps->moves[0].count, low = high;
    while (high < board_face_up(after, pile) &&
           board_lead(after, pile, high + 1) == board_lead(after, pile, high) + SUIT_COUNT)
        high++;
    while (low > 1 && board_lead(after, pile, low) == board_lead(after, pile, low - 1) + SUIT_COUNT)
        low--;
    *reason = (Reason){PURPOSE_MAKES_RUN, .card = board_lead(after, pile, high),
                       .other = board_lead(after, pile, low)};
    return true;
}

static bool prepares_deal(const Steps *steps, Reason *reason) {
    int last = steps->count - 1, pile = steps->moves[0].to;
    *reason = (Reason){PURPOSE_BEFORE_DEAL, .pile = pile};
    return steps->variant->draw == 0 && move_is_draw(steps->moves[last]) &&
           board_count(&steps->boards[0], pile) == 0 &&
           !play_is_legal(steps->variant, &steps->boards[0], move_draw());
}

static bool opens_gain(const Steps *steps, Reason *reason) {
    *reason = (Reason){PURPOSE_OPENS,
                       .gain = gain_opened(steps->variant, &steps->boards[0], steps->moves[0])};
    return reason->gain.kind != GAIN_NONE;
}

static bool offers_place(const Steps *steps, Reason *reason) {
    const Board *after = &steps->boards[1];
    Card parent = card_moved(steps, 0), child = next_child(steps->rules, after, parent, NO_CARD);
    *reason = (Reason){PURPOSE_OFFERS, .card = child,
                       .other = next_child(steps->rules, after, parent, child)};
    return child != NO_CARD && goes_to(steps, 0, PILE_COLUMN) &&
           rules_pile_kind(steps->rules, steps->moves[0].from) != PILE_COLUMN;
}

static bool uncovers_cards(const Steps *steps, Reason *reason) {
    const Board *before = &steps->boards[0], *after = &steps->boards[1];
    *reason = (Reason){.purpose = PURPOSE_UNCOVERS};
    for (int pile = 0; pile < steps->rules->pile_count; pile++) {
        bool was_covered = board_count(after, pile) < board_count(before, pile) ||
                           (rules_pile_kind(steps->rules, pile) == PILE_SPOT &&
                            !rules_liftable(steps->rules, before, pile));
        if (was_covered && rules_liftable(steps->rules, after, pile) &&
            board_top(after, pile) != NO_CARD)
            *(reason->card ? &reason->other : &reason->card) = board_top(after, pile);
    }
    return reason->card != NO_CARD;
}

static bool needs_no_partner(const Steps *steps, Reason *reason) {
    *reason = (Reason){PURPOSE_ALONE, .card = card_moved(steps, 0)};
    return steps->rules->moves_name_cards && goes_to(steps, 0, PILE_DISCARD);
}

static Reason reason_for_cards(const Steps *steps) {
    /* The most telling first. */
    static const ReasonTest TESTS[] = {
        gains_much,     starts_streak, soon_gains_much, goes_up_safely,
        empties_column, makes_run,     leads_to_gain,   prepares_deal,
        opens_gain,     offers_place,  uncovers_cards,  needs_no_partner,
    };
    Reason reason;
    for (int i = 0; i < COUNT_OF(TESTS); i++)
        if (TESTS[i](steps, &reason))
            return reason;
    return (Reason){PURPOSE_LEAVES, .count = play_cards_left(steps->variant, &steps->boards[1])};
}

static bool is_stock_or_waste(const Rules *rules, int pile) {
    return rules_pile_kind(rules, pile) == PILE_STOCK || rules_pile_kind(rules, pile) == PILE_WASTE;
}

static bool draws_to_card(const Steps *steps, Reason *reason) {
    int draws = 0;
    while (draws < steps->count && move_is_draw(steps->moves[draws]))
        draws++;
    if (draws == steps->count)
        return false;
    Move move = steps->moves[draws];
    const Board *board = &steps->boards[draws];
    /* A pair may be named from either of its cards. */
    bool reversed = !is_stock_or_waste(steps->rules, move.from);
    int drawn = reversed ? move.to : move.from, place = reversed ? move.from : move.to;
    Gain gain = gain_at(steps, draws), later = gain_at(steps, find_goal(steps, draws));
    *reason = (Reason){
        PURPOSE_DRAWS_TO, later.kind == GAIN_TURN ? later : gain, board_top(board, drawn),
        rules_pile_traits(steps->rules, place)->finished ? NO_CARD : board_top(board, place),
        .count = draws};
    return is_stock_or_waste(steps->rules, drawn);
}

static Reason reason_for_draw(const Steps *steps) {
    Reason reason;
    if (draws_to_card(steps, &reason) || leads_to_gain(steps, &reason))
        return reason;
    Move move;
    if (gain_greatest(steps->variant, &steps->boards[0], &move).kind != GAIN_NONE)
        return (Reason){.purpose = PURPOSE_NONE};
    int waste = rules_find_pile(steps->rules, PILE_WASTE, 0);
    return (Reason){PURPOSE_NO_GAIN,
                    .card = waste == NO_PILE ? NO_CARD : board_top(&steps->boards[0], waste)};
}

/* Whether the plan has another use for the obvious move's card, or for its place. */
static PassedOver clash_with_plan(const Steps *steps, Move obvious, Gain gain) {
    Card target = board_top(&steps->boards[0], obvious.to);
    bool to_column = rules_pile_kind(steps->rules, obvious.to) == PILE_COLUMN;
    for (int step = 0; step < steps->count && is_near(steps, 0, step); step++) {
        Move move = steps->moves[step];
        Card mover = card_moved(steps, step), parent = board_top(&steps->boards[step], move.to);
        if (mover == gain.card && parent != target && parent != NO_CARD &&
            !rules_pile_traits(steps->rules, move.to)->finished)
            return (PassedOver){OBJECTION_KEPT_FOR, gain, parent};
        if (mover == gain.card)
            break;
        if (gain.kind == GAIN_HOME && goes_to(steps, step, PILE_COLUMN) && parent == gain.card)
            return (PassedOver){OBJECTION_HOLDS, gain, mover};
        if (to_column && mover != NO_CARD && move.to == obvious.to && parent == target)
            return (PassedOver){OBJECTION_TAKES_PLACE, gain, mover};
    }
    return (PassedOver){.objection = OBJECTION_NONE};
}

/* Whether drawing on makes the move possible again. In draws of three a card may not return. */
static bool comes_round(const Steps *steps, Move move) {
    Board board = steps->boards[1];
    while (board.recycles < steps->boards[0].recycles + 2 && board.recycles < UINT8_MAX &&
           play_is_legal(steps->variant, &board, move_draw())) {
        play_apply(steps->variant, &board, move_draw());
        if (gain_move_holds(steps->variant, &steps->boards[0], &board, move))
            return true;
    }
    return false;
}

/* What there is to say against a move that a player would expect in place of the plan's first. */
static PassedOver object_to(const Steps *steps, Move obvious, Gain gain, const Reason *reason) {
    const Variant *variant = steps->variant;
    const Rules *rules = steps->rules;
    const Board *start = &steps->boards[0];
    bool draws = move_is_draw(steps->moves[0]),
         to_column = rules_pile_kind(rules, obvious.to) == PILE_COLUMN;
    bool keeps =
        gain_move_holds(variant, start, &steps->boards[1], obvious) ||
        (draws && variant->draw > 0 && variant->passes == 0 && comes_round(steps, obvious));
    Card target = board_top(start, obvious.to),
         child = next_child(rules, start, gain.card, NO_CARD);

    PassedOver clash = clash_with_plan(steps, obvious, gain);
    if (clash.objection != OBJECTION_NONE || (!draws && gain.kind < GAIN_TURN))
        return clash;
    if (gain.kind == GAIN_HOME && child != NO_CARD && !rules_safe(rules, start, gain.card))
        return (PassedOver){OBJECTION_MAY_HOLD, gain, child};
    if (gain.kind <= GAIN_CLEAR && gain_opened(variant, start, obvious).kind == GAIN_NONE)
        return (PassedOver){OBJECTION_LEADS_NOWHERE, .gain = gain};
    if (keeps && draws && variant->draw > 0 && first_blank(rules, &steps->boards[1]) != NO_PILE)
        return (PassedOver){OBJECTION_SEE_STOCK, .gain = gain};
    if (to_column && target == NO_CARD && !rules->kings_only)
        return (PassedOver){OBJECTION_TAKES_SPACE, .gain = gain};
    if (keeps)
        return (PassedOver){OBJECTION_CAN_WAIT, .gain = gain};
    return (PassedOver){reason->purpose == PURPOSE_NONE ? OBJECTION_JUDGEMENT : OBJECTION_NONE,
                        .gain = gain};
}

Reason reason_find(const Variant *variant, const View *view, const Move *plan, int count) {
    Steps steps;
    foresee(&steps, variant, &view->board, plan, count);
    Reason reason = move_is_draw(plan[0]) ? reason_for_draw(&steps) : reason_for_cards(&steps);

    Move obvious;
    Gain greatest = gain_greatest(variant, &view->board, &obvious);
    GainKind own = gain_at(&steps, 0).kind;
    bool is_obvious = reason.purpose == PURPOSE_NONE ||
                      (greatest.kind >= GAIN_HOME && greatest.kind > own && own < GAIN_HOME);
    if (is_obvious && greatest.card != card_moved(&steps, 0))
        reason.passed = object_to(&steps, obvious, greatest, &reason);
    return reason;
}
