/* Holds every reason, in every game, against what the plan really does to the true cards. */
#include "app/phrases.h"
#include "base/memory.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { POSITIONS_PER_GAME = 45 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

typedef struct {
    const Variant *variant;
    const Rules *rules;
    Board before, after;
    const Move *plan;
    int length;
} Claim;

static Card lead_of(const Board *board, Move move) {
    return move_is_draw(move) ? NO_CARD : board_lead(board, move.from, move.count);
}

static Board board_at(const Claim *claim, int step) {
    ck_assert_int_le(step, claim->length);
    Board board = claim->before;
    for (int i = 0; i < step; i++) {
        ck_assert(play_is_legal(claim->variant, &board, claim->plan[i]));
        play_apply(claim->variant, &board, claim->plan[i]);
    }
    return board;
}

static int cards_in(const Rules *rules, const Board *board, PileKind kind) {
    int cards = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        cards += rules_pile_kind(rules, pile) == kind ? board_count(board, pile) : 0;
    return cards;
}

static bool achieves(const Variant *variant, const Board *before, Move move, Gain gain) {
    const Rules *rules = variant->rules;
    if (!play_is_legal(variant, before, move) || lead_of(before, move) != gain.card)
        return false;
    Board after = *before;
    play_apply(variant, &after, move);
    switch (gain.kind) {
    case GAIN_PLAY:
        return rules_pile_traits(rules, move.from)->source &&
               rules_pile_kind(rules, move.to) == PILE_COLUMN;
    case GAIN_CLEAR:
        return rules_pile_kind(rules, move.to) != PILE_COLUMN &&
               (!gain.other || board_top(before, move.to) == gain.other);
    case GAIN_JOIN:
        return board_top(before, move.to) == gain.other &&
               card_suit(gain.other) == card_suit(gain.card);
    case GAIN_EMPTY:
        return move.from == gain.pile && board_count(&after, gain.pile) == 0;
    case GAIN_HOME:
        return rules_pile_kind(rules, move.to) == PILE_FOUNDATION;
    case GAIN_TURN:
        return after.face_down[gain.pile] < before->face_down[gain.pile];
    case GAIN_SUIT:
        return cards_in(rules, &after, PILE_RUNS) > cards_in(rules, before, PILE_RUNS);
    case GAIN_WIN:
        return rules_won(rules, &after);
    default:
        return false;
    }
}

static bool find_move(const Variant *variant, const Board *board, Gain gain, Move *found) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = play_list(variant, board, moves); i-- > 0;)
        if (achieves(variant, board, *found = moves[i], gain))
            return true;
    return false;
}

static bool plan_puts(const Claim *claim, Card card, int pile, Card parent) {
    for (int step = 0; step < claim->length; step++) {
        Board board = board_at(claim, step);
        Move move = claim->plan[step];
        if (lead_of(&board, move) == card && (pile == NO_PILE || move.to == pile) &&
            board_top(&board, move.to) == parent)
            return true;
    }
    return false;
}

static bool was_uncovered(const Claim *claim, Card card) {
    for (int pile = 0; pile < claim->rules->pile_count; pile++)
        if (board_top(&claim->after, pile) == card &&
            rules_liftable(claim->rules, &claim->after, pile) &&
            (board_count(&claim->after, pile) < board_count(&claim->before, pile) ||
             !rules_liftable(claim->rules, &claim->before, pile)))
            return true;
    return false;
}

static bool holds_run(const Claim *claim, Card high, Card low) {
    const Card *cards = board_cards(&claim->after, claim->plan[0].to);
    for (int i = 0; i < board_count(&claim->after, claim->plan[0].to); i++) {
        int end = i;
        while (cards[i] == high && cards[end] != low && cards[end + 1] + SUIT_COUNT == cards[end])
            end++;
        if (end > i && cards[end] == low)
            return true;
    }
    return false;
}

static bool draws_reach(const Claim *claim, const Reason *reason) {
    for (int step = 0; step < reason->count; step++)
        if (!move_is_draw(claim->plan[step]))
            return false;
    Board board = board_at(claim, reason->count);
    Move move = claim->plan[reason->count];
    bool gains = reason->gain.kind == GAIN_NONE;
    for (int step = reason->count; step < claim->length && !gains; step++) {
        Board later = board_at(claim, step);
        gains = achieves(claim->variant, &later, claim->plan[step], reason->gain);
    }
    bool meets = !reason->other || lead_of(&board, move) == reason->other ||
                 board_top(&board, move.to) == reason->other;
    return gains && meets &&
           (lead_of(&board, move) == reason->card || board_top(&board, move.to) == reason->card);
}

static bool nothing_is_progress(const Claim *claim) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = play_list(claim->variant, &claim->before, moves); i-- > 0;)
        if (play_is_progress(claim->variant, &claim->before, moves[i]))
            return false;
    return true;
}

static bool purpose_is_true(const Claim *claim, const Reason *reason) {
    const Rules *rules = claim->rules;
    const Board *before = &claim->before, *after = &claim->after;
    Move move = claim->plan[0], other;
    Card moved = lead_of(before, move);
    switch (reason->purpose) {
    case PURPOSE_NONE:
        return move_is_draw(move) && reason->passed.objection != OBJECTION_NONE;
    case PURPOSE_GAINS:
        return achieves(claim->variant, before, move, reason->gain);
    case PURPOSE_OPENS:
        return find_move(claim->variant, after, reason->gain, &other);
    case PURPOSE_LEADS: {
        Board board = board_at(claim, reason->count - 1);
        return reason->count > 1 &&
               achieves(claim->variant, &board, claim->plan[reason->count - 1], reason->gain);
    }
    case PURPOSE_STREAK: {
        Board board = board_at(claim, reason->count + 1);
        return lead_of(after, claim->plan[1]) == reason->card &&
               play_cards_left(claim->variant, after) - play_cards_left(claim->variant, &board) ==
                   reason->count;
    }
    case PURPOSE_SAFE:
        return moved == reason->card && rules_pile_kind(rules, move.to) == PILE_FOUNDATION &&
               rules_safe(rules, before, moved);
    case PURPOSE_EMPTIES:
        return move.from == reason->pile && board_count(after, move.from) == 0 &&
               (!reason->card || plan_puts(claim, reason->card, move.from, NO_CARD));
    case PURPOSE_MAKES_RUN:
        return reason->card > moved && reason->other <= moved &&
               holds_run(claim, reason->card, reason->other);
    case PURPOSE_BEFORE_DEAL:
        return move.to == reason->pile && board_count(before, move.to) == 0 &&
               !play_is_legal(claim->variant, before, move_draw());
    case PURPOSE_OFFERS:
        return board_top(after, move.to) == moved &&
               rules_builds(rules, after, reason->card, moved) &&
               (!reason->other || rules_builds(rules, after, reason->other, moved));
    case PURPOSE_UNCOVERS:
        return was_uncovered(claim, reason->card) &&
               (!reason->other || was_uncovered(claim, reason->other));
    case PURPOSE_ALONE:
        return moved == reason->card && card_rank(moved) == KING;
    case PURPOSE_LEAVES:
        return reason->count == play_cards_left(claim->variant, after);
    case PURPOSE_DRAWS_TO:
        return draws_reach(claim, reason);
    case PURPOSE_NO_GAIN:
        return move_is_draw(move) && nothing_is_progress(claim);
    default:
        return false;
    }
}

/* Whether the move can be made after the hint's, at once or by drawing on. */
static bool can_wait(const Claim *claim, Gain gain) {
    Board board = claim->after;
    Move move;
    for (int draws = 0; draws < MAX_CARDS; draws++) {
        if (find_move(claim->variant, &board, gain, &move))
            return true;
        if (!move_is_draw(claim->plan[0]) || !play_is_legal(claim->variant, &board, move_draw()))
            break;
        play_apply(claim->variant, &board, move_draw());
    }
    return false;
}

/* Whether the objection holds for one move that has the gain that was passed over. */
static bool objection_holds(const Claim *claim, const PassedOver *passed, Move obvious) {
    Card card = passed->gain.card, target = board_top(&claim->before, obvious.to);
    switch (passed->objection) {
    case OBJECTION_HOLDS:
        return plan_puts(claim, passed->other, NO_PILE, card);
    case OBJECTION_KEPT_FOR:
        return plan_puts(claim, card, NO_PILE, passed->other) && target != passed->other;
    case OBJECTION_MAY_HOLD:
        return rules_builds(claim->rules, &claim->before, passed->other, card) &&
               !rules_safe(claim->rules, &claim->before, card);
    case OBJECTION_TAKES_PLACE:
        return plan_puts(claim, passed->other, obvious.to, target);
    case OBJECTION_TAKES_SPACE:
        return board_count(&claim->before, obvious.to) == 0;
    case OBJECTION_LEADS_NOWHERE: {
        View view = view_of_memory(claim->variant, &claim->before);
        return gain_opened(claim->variant, &view.board, obvious).kind == GAIN_NONE;
    }
    case OBJECTION_SEE_STOCK:
        return claim->before.recycles == 0 && move_is_draw(claim->plan[0]) &&
               can_wait(claim, passed->gain);
    case OBJECTION_CAN_WAIT:
        return can_wait(claim, passed->gain);
    default:
        return lead_of(&claim->before, claim->plan[0]) != card;
    }
}

static bool objection_is_true(const Claim *claim, const PassedOver *passed) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = play_list(claim->variant, &claim->before, moves); i-- > 0;)
        if (achieves(claim->variant, &claim->before, moves[i], passed->gain) &&
            objection_holds(claim, passed, moves[i]))
            return true;
    return passed->objection == OBJECTION_NONE;
}

static void check_hint(const Variant *variant, const Board *board, const Hint *hint,
                       const Move *plan, int length) {
    Claim claim = {variant, variant->rules, *board, .plan = plan, .length = length};
    claim.after = board_at(&claim, 1);
    Text words = {0};
    text_add(&words, phrase_reason(variant, hint, NULL).text);
    ck_assert_msg(purpose_is_true(&claim, &hint->reason) &&
                      objection_is_true(&claim, &hint->reason.passed) && words.length > 0 &&
                      !strstr(words.bytes, "unknown") && !strstr(words.bytes, "null"),
                  "%s, move %d, %s: %s", variant->id, board->moves + 1,
                  notation_format(variant, board, hint->move).text, text_string(&words));
    text_free(&words);
}

/* Set REASON_POSITIONS for a longer run. */
TEST_EACH(every_reason_is_true_of_the_plan, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    const char *more = getenv("REASON_POSITIONS");
    int left = more ? (int)strtol(more, NULL, 10) : POSITIONS_PER_GAME;
    Rng rng = {(uint64_t)_i};
    for (uint32_t number = 1; left > 0; number++) {
        Board board = board_numbered(variant, number);
        board_play_random(variant, &board, &rng, (int)(number % 4) * 5);
        HintPlan plan = {0};
        for (HintList hints = {.count = 1}; hints.count > 0 && left > 0; left--) {
            View view = view_of_memory(variant, &board);
            hints = hint_find(variant, &view, &plan, &IN_PLAY);
            for (int i = 0; i < hints.count; i++)
                check_hint(variant, &board, &hints.items[i], i ? &hints.items[i].move : plan.moves,
                           i ? 1 : plan.count);
            if (hints.count > 0)
                play_apply(variant, &board, hints.items[0].move);
        }
    }
}
