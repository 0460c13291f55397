#include "explain/gain.h"

#include "engine/play.h"

#include <string.h>

static int pile_turned(const Rules *rules, const Board *before, const Board *after) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) != PILE_STOCK &&
            after->face_down[pile] < before->face_down[pile])
            return pile;
    return NO_PILE;
}

/* How many face-up cards lie on the next card of their suit. */
static int count_joins(const Rules *rules, const Board *board) {
    int joins = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        for (int depth = 1; depth < board_face_up(board, pile); depth++)
            joins +=
                board_lead(board, pile, depth) + SUIT_COUNT == board_lead(board, pile, depth + 1);
    return joins;
}

Gain gain_of(const Variant *variant, const Board *start, const Board *before, Move move) {
    if (move_is_draw(move))
        return (Gain){.kind = GAIN_NONE};
    const Rules *rules = variant->rules;
    Board after = board_after(variant, before, move);
    Card card = board_lead(before, move.from, move.count), target = board_top(before, move.to);
    PileKind from = rules_pile_kind(rules, move.from), to = rules_pile_kind(rules, move.to);
    int runs = rules_find_pile(rules, PILE_RUNS, 0), turned = pile_turned(rules, before, &after);

    if (rules_won(rules, &after))
        return (Gain){GAIN_WIN, .card = card};
    if (runs != NO_PILE && board_count(&after, runs) > board_count(before, runs))
        return (Gain){GAIN_SUIT, .card = card};
    if (turned != NO_PILE)
        return (Gain){GAIN_TURN, .card = card, .pile = turned};
    if (memcmp(before->highest, after.highest, sizeof after.highest) != 0)
        return (Gain){GAIN_HOME, .card = card};
    if (to != PILE_WASTE && from == PILE_COLUMN && board_count(&after, move.from) == 0 &&
        board_empty_piles(rules, &after, PILE_COLUMN) >
            board_empty_piles(rules, start, PILE_COLUMN))
        return (Gain){GAIN_EMPTY, .card = card, .pile = move.from};
    if (runs != NO_PILE && target == card + SUIT_COUNT &&
        count_joins(rules, &after) > count_joins(rules, start))
        return (Gain){GAIN_JOIN, .card = card, .other = target};
    if (!rules->building && to != PILE_COLUMN) {
        bool pairs = board_count(&after, move.to) < board_count(before, move.to);
        return (Gain){GAIN_CLEAR, .card = card, .other = pairs ? target : NO_CARD};
    }
    if (PILE_TRAITS[from].source)
        return (Gain){GAIN_PLAY, .card = card};
    return (Gain){.kind = GAIN_NONE};
}

/* Lists the moves of cards that are known, onto cards that are known. */
static int list_known_moves(const Variant *variant, const Board *board, Move *moves) {
    int legal = play_list(variant, board, moves), known = 0;
    for (int i = 0; i < legal; i++) {
        Move move = moves[i];
        if (!move_is_draw(move) && board_lead(board, move.from, move.count) != NO_CARD &&
            (board_count(board, move.to) == 0 || board_top(board, move.to) != NO_CARD))
            moves[known++] = move;
    }
    return known;
}

Gain gain_greatest(const Variant *variant, const Board *board, Move *move) {
    Move moves[MAX_LEGAL_MOVES];
    Gain best = {.kind = GAIN_NONE};
    for (int i = 0, count = list_known_moves(variant, board, moves); i < count; i++) {
        Gain gain = gain_of(variant, board, board, moves[i]);
        /* Of equal gains, a player thinks first of the one that needs no empty pile. */
        if (gain.kind > best.kind ||
            (gain.kind == best.kind && gain.kind != GAIN_NONE &&
             board_count(board, move->to) == 0 && board_count(board, moves[i].to) > 0)) {
            best = gain;
            *move = moves[i];
        }
    }
    return best;
}

bool gain_is_at_hand(const Variant *variant, const Board *board, Gain gain) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = 0, count = list_known_moves(variant, board, moves); i < count; i++) {
        Gain each = gain_of(variant, board, board, moves[i]);
        if (each.kind == gain.kind && each.card == gain.card && each.pile == gain.pile)
            return true;
    }
    return false;
}

Gain gain_opened(const Variant *variant, const Board *board, Move move) {
    Board after = board_after(variant, board, move);
    Card moved = move_is_draw(move) ? NO_CARD : board_lead(board, move.from, move.count);
    bool onto_waste = !move_is_draw(move) && rules_pile_kind(variant->rules, move.to) == PILE_WASTE;
    Move moves[MAX_LEGAL_MOVES];
    Gain best = {.kind = GAIN_NONE};
    for (int i = 0, count = list_known_moves(variant, &after, moves); i < count; i++) {
        Gain gain = gain_of(variant, board, &after, moves[i]);
        /* A card that fitted the old top of the waste needs this move to fit the new one. */
        if (gain.kind > best.kind && gain.card != moved &&
            (onto_waste || !gain_is_at_hand(variant, board, gain)))
            best = gain;
    }
    return best;
}

bool gain_move_holds(const Variant *variant, const Board *then, const Board *now, Move move) {
    if (!play_is_legal(variant, now, move))
        return false;
    return move_is_draw(move) ||
           (board_lead(now, move.from, move.count) == board_lead(then, move.from, move.count) &&
            (board_top(now, move.to) == board_top(then, move.to) ||
             rules_pile_kind(variant->rules, move.to) == PILE_DISCARD));
}

bool moves_are_alike(const Rules *rules, const Board *board, Move a, Move b) {
    if (move_is_draw(a) || move_is_draw(b))
        return a.count == b.count;
    bool same_pair = rules->moves_name_cards && a.from == b.to && a.to == b.from;
    bool like_places = board_count(board, a.to) == 0 && board_count(board, b.to) == 0 &&
                       rules_pile_kind(rules, a.to) == rules_pile_kind(rules, b.to);
    return same_pair || (a.from == b.from && a.count == b.count && (a.to == b.to || like_places));
}
