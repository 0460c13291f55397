#include "engine/play.h"

#include <assert.h>

const char *play_check_lift(const Variant *variant, const Board *board, int pile, int count) {
    const Rules *rules = variant->rules;
    if (board_count(board, pile) == 0)
        return "there is no card there";
    if (count > board_count(board, pile))
        return "there are not that many cards";
    if (count > board_face_up(board, pile))
        return "that card is face down";
    if (count <= rules_liftable(rules, board, pile))
        return NULL;
    bool finished = rules_pile_traits(rules, pile)->finished;
    return finished && count == 1 ? "those cards have left play" : rules->unliftable;
}

const char *play_check(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    if (rules_won(rules, board))
        return "the game is won";
    if (!move_is_draw(move)) {
        if (move.from >= rules->pile_count || move.to >= rules->pile_count)
            return "there is no such pile";
        const char *refusal = play_check_lift(variant, board, move.from, move.count);
        if (refusal)
            return refusal;
        if (move.from == move.to)
            return "it is already there";
    }
    return rules->check(variant, board, move);
}

void play_apply(const Variant *variant, Board *board, Move move) {
    variant->rules->apply(variant, board, move);
    board->moves++;
    const Pile *target = &variant->rules->piles[move.to];
    if (target->kind == PILE_FOUNDATION &&
        board_count(board, move.to) > board->highest[target->number])
        board->highest[target->number]++;
}

int play_list(const Variant *variant, const Board *board, Move moves[MAX_LEGAL_MOVES]) {
    const Rules *rules = variant->rules;
    if (rules_won(rules, board))
        return 0;
    int listed = 0;
    for (int from = 0; from < rules->pile_count; from++) {
        for (int count = rules_liftable(rules, board, from); count > 0; count--) {
            for (int to = 0; to < rules->pile_count; to++) {
                Move move = move_make(from, to, count);
                if (to != from && !rules->check(variant, board, move)) {
                    assert(listed < MAX_LEGAL_MOVES - 1);
                    moves[listed++] = move;
                }
            }
        }
    }
    if (!rules->check(variant, board, move_draw()))
        moves[listed++] = move_draw();
    return listed;
}

bool play_is_progress(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    if (move_is_draw(move))
        return false;
    if (rules->progress)
        return rules->progress(board, move);
    return rules_pile_traits(rules, move.from)->source ||
           board_would_turn_up(board, move.from, move.count) ||
           rules_pile_traits(rules, move.to)->homeliness > 0;
}

const char *play_fit(const Variant *variant, const Board *board, int from, int to, int chosen,
                     Move *move) {
    const Rules *rules = variant->rules;
    int longest = rules_liftable(rules, board, from);
    if (longest == 0)
        return play_check(variant, board, move_make(from, to, 1));
    if (rules_pile_kind(rules, to) == PILE_FOUNDATION) {
        to = rules_home(rules, board, board_top(board, from));
        longest = 1;
    }
    *move = move_make(from, to, chosen < longest ? chosen : longest);
    const char *refusal = play_check(variant, board, *move);
    for (int count = longest; refusal && count > 0; count--) {
        *move = move_make(from, to, count);
        const char *reason = play_check(variant, board, *move);
        /* The part of the right rank is the one that the player meant. */
        if (!reason ||
            card_rank(board_lead(board, from, count)) + 1 == card_rank(board_top(board, to)))
            refusal = reason;
    }
    return refusal;
}

int play_home_pile(const Rules *rules) {
    int home = 0;
    for (int pile = 1; pile < rules->pile_count; pile++)
        if (rules_pile_traits(rules, pile)->homeliness > rules_pile_traits(rules, home)->homeliness)
            home = pile;
    return home;
}
