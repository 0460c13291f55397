/* A board as a search keeps it: a key, with all that cannot matter left out, and then the little
 * that it takes to put the piles back in their places. */
#pragma once

#include "engine/play.h"

typedef struct {
    const Variant *variant;
    int dealer; /* a stock that is dealt onto the columns in their order, or NO_PILE */
    size_t key_size, size;
} Packing;

Packing packing_for(const Variant *variant);

/* Whether the move takes a whole pile to an empty one of its kind. */
bool move_shifts_pile(const Rules *rules, const Board *board, Move move);

/* As play_list, less the moves that lead to the same key as no move, or as an earlier one. */
int packing_list_moves(const Packing *packing, const Board *board, Move moves[MAX_LEGAL_MOVES]);

/* Fills `size` bytes. Two boards with one key play alike. */
void board_pack(const Packing *packing, const Board *board, uint8_t *packed);

/* A board that allows the same moves. Cards that are out of play for good come back blank,
 * and the score and the counters, but for limited recycles, as 0. */
void board_unpack(const Packing *packing, const uint8_t *packed, Board *board);
