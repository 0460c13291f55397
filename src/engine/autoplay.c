#include "engine/autoplay.h"

/* The foundations are neighbours, in suit order. NO_PILE in a game without them. */
static int first_foundation(const Variant *variant) {
    return rules_find_pile(variant->rules, PILE_FOUNDATION, CLUBS);
}

static bool is_safe(const Board *board, int foundations, Card card) {
    if (card_rank(card) <= 2)
        return true;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        if (suit_is_red(suit) != card_is_red(card) &&
            board_count(board, foundations + (int)suit) < card_rank(card) - 1)
            return false;
    return true;
}

static bool lowest_going_up(const Variant *variant, const Board *board, CardSet allowed,
                            Move *move) {
    int foundations = first_foundation(variant);
    int lowest = KING + 1;
    for (int pile = 0; foundations != NO_PILE && pile < variant->rules->pile_count; pile++) {
        if (board_face_up(board, pile) == 0)
            continue;
        Card card = board_top(board, pile);
        int home = foundations + (int)card_suit(card);
        if ((allowed & card_set_of(card)) && card_rank(card) < lowest &&
            card_rank(card) == board_count(board, home) + 1) {
            lowest = card_rank(card);
            *move = move_make(pile, home, 1);
        }
    }
    return lowest <= KING;
}

bool autoplay_safe_move(const Variant *variant, const Board *board, CardSet spared, Move *move) {
    int foundations = first_foundation(variant);
    CardSet safe = 0;
    for (int pile = 0; foundations != NO_PILE && pile < variant->rules->pile_count; pile++) {
        /* Taking a card from the waste at draw 3 changes which cards the next pass offers. */
        bool shifts_stock =
            rules_pile_kind(variant->rules, pile) == PILE_WASTE && variant->draw > 1;
        if (!shifts_stock && board_face_up(board, pile) > 0 &&
            is_safe(board, foundations, board_top(board, pile)))
            safe |= card_set_of(board_top(board, pile));
    }
    return lowest_going_up(variant, board, safe & ~spared, move);
}

bool autoplay_finish_move(const Variant *variant, const Board *board, Move *move) {
    return lowest_going_up(variant, board, ~(CardSet)0, move);
}

bool autoplay_can_finish(const Variant *variant, const Board *board) {
    if (board_total_face_down(board) > 0 || variant->rules->won(board))
        return false;
    Board trial = *board;
    Move move;
    while (autoplay_finish_move(variant, &trial, &move))
        board_transfer(&trial, move.from, move.to, 1);
    return variant->rules->won(&trial);
}
