#include "engine/games/rule_parts.h"

#include <stdlib.h>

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
        return N_("the stock is used up");
    if (variant->passes && board->recycles + 1 >= variant->passes)
        return N_("that was the last pass");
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

int free_card_of_column(const Rules *rules, const Board *board, int pile) {
    return rules_pile_kind(rules, pile) == PILE_COLUMN && board_count(board, pile) > 0;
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
