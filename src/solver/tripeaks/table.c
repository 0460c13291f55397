#include "solver/tripeaks/table.h"

#include <stdlib.h>
#include <string.h>

void peaks_lay_out(PeaksLayout *layout) {
    *layout = (PeaksLayout){0};
    const Pile *spots = &TRIPEAKS_RULES.piles[TRIPEAKS_SPOT];
    for (int spot = 0; spot < TRIPEAKS_SPOTS; spot++) {
        for (int cover = spot + 1; cover < TRIPEAKS_SPOTS; cover++) {
            if (spots[cover].row == spots[spot].row + 1 &&
                abs(spots[cover].x - spots[spot].x) == 1) {
                layout->covers[spot] |= 1U << cover;
                layout->beneath[cover] |= 1U << spot;
            }
        }
    }
}

PeaksTable peaks_read(PeaksLayout *layout, const Board *board) {
    PeaksTable table = {
        .stock = board_count(board, TRIPEAKS_STOCK),
        .waste_rank = card_rank(board_top(board, TRIPEAKS_WASTE)),
    };
    for (int i = 0; i < table.stock; i++)
        layout->stock_ranks[i] = (uint8_t)card_rank(board_cards(board, TRIPEAKS_STOCK)[i]);
    memset(layout->fitting, 0, sizeof layout->fitting);
    for (int spot = 0; spot < TRIPEAKS_SPOTS; spot++) {
        if (board_count(board, TRIPEAKS_SPOT + spot) == 0)
            continue;
        int rank = card_rank(board_top(board, TRIPEAKS_SPOT + spot));
        layout->ranks[spot] = (uint8_t)rank;
        layout->fitting[rank == KING ? ACE : rank + 1] |= 1U << spot;
        layout->fitting[rank == ACE ? KING : rank - 1] |= 1U << spot;
        table.standing |= 1U << spot;
        table.uncovered |= (SpotSet)board_face_up(board, TRIPEAKS_SPOT + spot) << spot;
    }
    return table;
}

PeaksTable peaks_after(const PeaksLayout *layout, PeaksTable table, Move move) {
    if (move_is_draw(move)) {
        table.waste_rank = layout->stock_ranks[--table.stock];
        return table;
    }
    int spot = move.from - TRIPEAKS_SPOT;
    table.waste_rank = layout->ranks[spot];
    table.standing ^= 1U << spot;
    table.uncovered ^= 1U << spot;
    for (SpotSet rest = layout->beneath[spot] & table.standing; rest; rest &= rest - 1)
        if (!(layout->covers[__builtin_ctz(rest)] & table.standing))
            table.uncovered |= rest & -rest;
    return table;
}
