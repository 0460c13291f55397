/* A board without its secrets. Front ends and hints get nothing else, so they cannot peek. */
#pragma once

#include "base/random.h"
#include "engine/rules.h"

/* A type of its own, so that a real board cannot be passed for one. */
typedef struct {
    Board board; /* each hidden card is NO_CARD */
} View;

/* What is on show: every face-down card is blank. */
View view_of_table(const Board *board);

/* What a player with a good memory knows: the same, but a recycled stock has been seen. */
View view_of_memory(const Variant *variant, const Board *board);

/* Fills the blanks of a view with the cards that it does not show, in a random order. */
Board view_guess(const Variant *variant, const View *view, Rng *rng);

/* How many cards a player with a good memory has yet to see. */
int view_count_unseen(const Variant *variant, const Board *board);

/* How many of a pile's last cards the player can read. */
int view_readable(const Variant *variant, const View *view, int pile);

/* Whether a view's board has a stock, which may be NO_PILE, with a card that has not been seen. */
static inline bool board_hides_stock(const Board *board, int stock) {
    return stock != NO_PILE && board_count(board, stock) > 0 && !board_cards(board, stock)[0];
}
