#include "prove/clearing/table.h"

#include <stdlib.h>
#include <string.h>

/* Shows the rules each pair of ranks, on a table with no other card. */
static void learn_what_fits(ClearingLayout *layout, const Variant *variant) {
    int pile = layout->piles[0];
    Board board = {0};
    board_add(&board, pile, NO_CARD);
    board_add(&board, layout->waste_pile, NO_CARD);
    for (int rank = ACE; rank <= KING; rank++) {
        for (int waste_rank = ACE; waste_rank <= KING; waste_rank++) {
            board.cards[board_start(&board, pile)] = card_make(rank, CLUBS);
            board.cards[board_start(&board, layout->waste_pile)] = card_make(waste_rank, HEARTS);
            if (!variant->rules->check(variant, &board, clearing_move(layout, 0)))
                layout->fits_on[rank] |= 1U << waste_rank;
        }
    }
}

static bool lies_on(const Rules *rules, const ClearingLayout *layout, int cover, int spot) {
    const Pile *upper = &rules->piles[layout->piles[cover]];
    const Pile *lower = &rules->piles[layout->piles[spot]];
    if (upper == lower)
        return cover == spot + 1;
    return upper->kind == PILE_SPOT && upper->row == lower->row + 1 &&
           abs(upper->x - lower->x) == 1;
}

void clearing_lay_out(ClearingLayout *layout, const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    *layout = (ClearingLayout){.stock_pile = rules_find_pile(rules, PILE_STOCK, 0),
                               .waste_pile = rules_find_pile(rules, PILE_WASTE, 0)};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        for (int i = 0; rules_pile_traits(rules, pile)->tableau && i < board_count(board, pile);
             i++) {
            layout->face_down |= (SpotSet)(i < board->face_down[pile]) << layout->spot_count;
            layout->piles[layout->spot_count++] = (uint8_t)pile;
        }
    }
    for (int spot = 0; spot < layout->spot_count; spot++) {
        for (int cover = spot + 1; cover < layout->spot_count; cover++) {
            if (lies_on(rules, layout, cover, spot)) {
                layout->covers[spot] |= (SpotSet)1 << cover;
                layout->beneath[cover] |= (SpotSet)1 << spot;
            }
        }
    }
    if (layout->spot_count > 0)
        learn_what_fits(layout, variant);
}

ClearingTable clearing_read(ClearingLayout *layout, const Board *board) {
    ClearingTable table = {
        .waste_rank = (uint8_t)card_rank(board_top(board, layout->waste_pile)),
        .stock = (uint8_t)board_count(board, layout->stock_pile),
    };
    for (int i = 0; i < table.stock; i++)
        layout->stock_ranks[i] = (uint8_t)card_rank(board_cards(board, layout->stock_pile)[i]);
    memset(layout->fitting, 0, sizeof layout->fitting);
    for (int spot = 0, depth = 0; spot < layout->spot_count; spot++) {
        depth = spot > 0 && layout->piles[spot] == layout->piles[spot - 1] ? depth + 1 : 0;
        int rank = card_rank(board_cards(board, layout->piles[spot])[depth]);
        layout->ranks[spot] = (uint8_t)rank;
        for (unsigned ranks = layout->fits_on[rank]; ranks; ranks &= ranks - 1)
            layout->fitting[__builtin_ctz(ranks)] |= (SpotSet)1 << spot;
        table.standing |= (SpotSet)1 << spot;
        table.uncovered |= (SpotSet)!layout->covers[spot] << spot;
    }
    return table;
}
