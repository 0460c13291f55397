#include "engine/games/rule_parts.h"

#include <stdlib.h>

int run_length(const Board *board, int pile, bool (*builds)(Card card, Card parent)) {
    int face_up = board_face_up(board, pile);
    int length = face_up > 0;
    while (length < face_up &&
           builds(board_lead(board, pile, length), board_lead(board, pile, length + 1)))
        length++;
    return length;
}

const char *check_column(const Rules *rules, const Board *board, Move move) {
    Card card = board_lead(board, move.from, move.count);
    if (board_count(board, move.to) == 0)
        return !rules->kings_only || card_rank(card) == KING ? NULL : "only a King starts a column";
    Card parent = board_top(board, move.to);
    if (card_rank(card) + 1 != card_rank(parent))
        return "it must go on a card one rank higher";
    if (rules->builds(card, parent))
        return NULL;
    return rules->builds(card, (Card)(card + SUIT_COUNT)) ? "it must go on its own suit"
                                                          : "colours must alternate";
}

const char *check_foundation(const Rules *rules, const Board *board, Move move) {
    Card card = board_top(board, move.from);
    if (move.count > 1)
        return "cards go up one at a time";
    if (rules->piles[move.to].number % SUIT_COUNT != (int)card_suit(card))
        return "that foundation is for another suit";
    if (move.to != rules_home(rules, board, card))
        return "it belongs on its suit's other foundation";
    if (card_rank(card) == board_count(board, move.to) + 1)
        return NULL;
    return board_count(board, move.to) ? "its foundation is not ready for it"
                                       : "a foundation starts with an Ace";
}

bool foundations_full(const Board *board, int first) {
    return board->ends[first + SUIT_COUNT - 1] - board_start(board, first) == SUIT_COUNT * KING;
}

bool children_are_up(const Board *board, int first, Card card) {
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        if (suit_is_red(suit) != card_is_red(card) &&
            board_count(board, first + (int)suit) < card_rank(card) - 1)
            return false;
    return true;
}

int room_in_columns(const Variant *variant, const Board *board, int to) {
    const Rules *rules = variant->rules;
    int room = 1;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_COLUMN && pile != to &&
            board_count(board, pile) == 0)
            room *= 2;
    return room;
}

const Card *deal_column(Board *board, int pile, const Card *cards, int count, int face_down) {
    for (int i = 0; i < count; i++)
        board_add(board, pile, cards[i]);
    board->face_down[pile] = (uint8_t)face_down;
    return cards + count;
}

const Card *deal_stock(Board *board, int pile, const Card *cards, int count) {
    for (int i = count - 1; i >= 0; i--)
        board_add(board, pile, cards[i]);
    board->face_down[pile] = (uint8_t)count;
    return cards + count;
}

const char *check_draw(const Variant *variant, const Board *board, int stock, int waste) {
    if (board_count(board, stock) > 0)
        return NULL;
    if (board_count(board, waste) == 0 || variant->passes == 1)
        return "the stock is used up";
    if (variant->passes && board->recycles + 1 >= variant->passes)
        return "that was the last pass";
    return NULL;
}

void draw_or_recycle(const Variant *variant, Board *board, int stock, int waste) {
    if (board_count(board, stock) > 0) {
        for (int i = 0; i < variant->draw && board_count(board, stock) > 0; i++)
            board_transfer(board, stock, waste, 1);
        return;
    }
    while (board_count(board, waste) > 0)
        board_transfer(board, waste, stock, 1);
    board->face_down[stock] = (uint8_t)board_count(board, stock);
    if (board->recycles < UINT8_MAX)
        board->recycles++;
}

bool spot_is_covered(const Rules *rules, const Board *board, int pile) {
    const Pile *spot = &rules->piles[pile];
    for (int other = pile + 1; other < rules->pile_count; other++) {
        const Pile *below = &rules->piles[other];
        if (below->kind == PILE_SPOT && below->row == spot->row + 1 &&
            abs(below->x - spot->x) == 1 && board_count(board, other) > 0)
            return true;
    }
    return false;
}

bool piles_empty(const Board *board, int first, int count) {
    return board->ends[first + count - 1] == board_start(board, first);
}
