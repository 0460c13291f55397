#include "unit/prove/klondike/positions.h"

#include "engine/games/klondike.h"
#include "support/boards.h"

#include <string.h>

static void raise_foundation(Board *board, Suit suit) {
    board_add(board, KLONDIKE_FOUNDATION + (int)suit, card_make(++board->highest[suit], suit));
}

static void fill_foundations(Board *board, Rng *rng, int left) {
    while (board->ends[MAX_PILES - 1] < SUIT_COUNT * KING - left) {
        Suit suit = (Suit)rng_below(rng, SUIT_COUNT);
        if (board->highest[suit] < KING)
            raise_foundation(board, suit);
    }
}

/* Every column gets a card before any gets two, since an empty one makes most endings easy. None
 * grows taller than it was dealt. */
static int random_pile(const Board *board, Rng *rng, int dealt) {
    int column = dealt < KLONDIKE_COLUMNS ? dealt : rng_below(rng, KLONDIKE_COLUMNS);
    bool full = board_count(board, KLONDIKE_COLUMN + column) > column;
    return full ? KLONDIKE_STOCK : KLONDIKE_COLUMN + column;
}

Board position_late(const Variant *variant, Rng *rng, int left) {
    Board board = {0};
    fill_foundations(&board, rng, left);
    Card cards[MAX_CARDS];
    int count = 0;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        for (int rank = board.highest[suit] + 1; rank <= KING; rank++)
            cards[count++] = card_make(rank, suit);
    random_shuffle(rng_source(rng), cards, count);
    for (int i = 0; i < count; i++) {
        int pile = random_pile(&board, rng, i);
        board.face_down[pile] = (uint8_t)(board_count(&board, pile) + (pile == KLONDIKE_STOCK));
        board_add(&board, pile, cards[i]);
    }
    board.recycles = (uint8_t)rng_below(rng, variant->passes ? variant->passes : 2);
    board_play_random(variant, &board, rng, rng_below(rng, 12));
    return board;
}

Board position_midgame(const Variant *variant, Rng *rng) {
    Deal deal = deal_shuffled(variant, rng_source(rng));
    Board board = deal_board(variant, &deal);
    board_play_random(variant, &board, rng, rng_below(rng, variant->passes ? 50 : 150));
    return board;
}

Board position_ending(const char *piles) {
    Board board = board_from_piles(piles);
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        while (board.highest[suit] < KING &&
               !memchr(board.cards, card_make(board.highest[suit] + 1, suit), MAX_CARDS))
            raise_foundation(&board, suit);
    return board;
}
