#include "engine/view.h"

#include "base/numbers.h"
#include "engine/deal.h"

#include <string.h>

static View hide_except(const Board *board, int known_pile) {
    View view = {*board};
    for (int pile = 0; pile < MAX_PILES; pile++)
        if (pile != known_pile)
            memset(view.board.cards + board_start(board, pile), NO_CARD, board->face_down[pile]);
    return view;
}

View view_of_table(const Board *board) {
    return hide_except(board, NO_PILE);
}

View view_of_memory(const Variant *variant, const Board *board) {
    return hide_except(board,
                       board->recycles ? rules_find_pile(variant->rules, PILE_STOCK, 0) : NO_PILE);
}

int view_count_unseen(const Variant *variant, const Board *board) {
    int stock = board->recycles ? rules_find_pile(variant->rules, PILE_STOCK, 0) : NO_PILE;
    return board_total_face_down(board) - (stock == NO_PILE ? 0 : board->face_down[stock]);
}

Board view_guess(const Variant *variant, const View *view, Rng *rng) {
    int size = variant->rules->deck_size;
    int shown[CARD_LIMIT] = {0};
    for (int i = 0; i < size; i++)
        shown[view->board.cards[i]]++;

    Deal deck = deal_in_order(variant);
    Card unseen[MAX_CARDS];
    int count = 0;
    for (int i = 0; i < size; i++)
        if (shown[deck.cards[i]]-- <= 0)
            unseen[count++] = deck.cards[i];
    random_shuffle(rng_source(rng), unseen, count);

    Board guess = view->board;
    for (int i = 0; i < size && count > 0; i++)
        if (guess.cards[i] == NO_CARD)
            guess.cards[i] = unseen[--count];
    return guess;
}

int view_readable(const Variant *variant, const View *view, int pile) {
    PileKind kind = rules_pile_kind(variant->rules, pile);
    int face_up = board_face_up(&view->board, pile);
    return PILE_TRAITS[kind].spread ? face_up
                                    : min_int(face_up, kind == PILE_WASTE ? variant->draw : 1);
}
