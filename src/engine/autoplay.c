#include "engine/autoplay.h"

static bool is_safe(const Variant *variant, const Board *board, int pile) {
    /* Taking a card from the waste at draw 3 changes which cards the next pass offers. */
    bool shifts_stock = rules_pile_kind(variant->rules, pile) == PILE_WASTE && variant->draw > 1;
    return !shifts_stock && rules_safe(variant->rules, board, board_top(board, pile));
}

static bool lowest_going_up(const Variant *variant, const Board *board, bool only_safe,
                            CardSet spared, Move *move) {
    const Rules *rules = variant->rules;
    int lowest = KING + 1;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        if (board_face_up(board, pile) == 0 || rules_pile_traits(rules, pile)->finished)
            continue;
        Card card = board_top(board, pile);
        int home = rules_home(rules, board, card);
        if (home == NO_PILE)
            return false;
        Move up = move_make(pile, home, 1);
        if (board_rank(board, card) < lowest && !(spared & card_set_of(card)) &&
            !rules->check(variant, board, up) && (!only_safe || is_safe(variant, board, pile))) {
            lowest = board_rank(board, card);
            *move = up;
        }
    }
    return lowest <= KING;
}

bool autoplay_safe_move(const Variant *variant, const Board *board, CardSet spared, Move *move) {
    return lowest_going_up(variant, board, true, spared, move);
}

bool autoplay_finish_move(const Variant *variant, const Board *board, Move *move) {
    return lowest_going_up(variant, board, false, 0, move);
}

/* With one deck, a card that lies above a lower one of its suit would have to move aside first. */
static bool is_tangled(const Board *board, int pile) {
    int lowest[SUIT_COUNT] = {KING, KING, KING, KING};
    for (int i = board_start(board, pile); i < board->ends[pile]; i++) {
        Card card = board->cards[i];
        if (board_rank(board, card) > lowest[card_suit(card)])
            return true;
        lowest[card_suit(card)] = board_rank(board, card);
    }
    return false;
}

bool autoplay_can_finish(const Variant *variant, const Board *board) {
    if (board_total_face_down(board) > 0 || rules_won(variant->rules, board))
        return false;
    /* The solver asks after every move of a line, so the usual answer has to be quick. */
    const Rules *rules = variant->rules;
    for (int pile = 0; rules->deck_size < MAX_CARDS && pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_COLUMN && is_tangled(board, pile))
            return false;
    Board trial = *board;
    Move move;
    while (autoplay_finish_move(variant, &trial, &move))
        rules->apply(variant, &trial, move);
    return rules_won(variant->rules, &trial);
}
