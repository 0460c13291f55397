#include "ui/table/column_fit.h"

#include "base/numbers.h"

#include <stdlib.h>

/* A card that is `merged` with its merged neighbours shares one row with them. */
static bool starts_row(const bool *merged, int face_down, int card) {
    return card == 0 || card == face_down || !merged[card] || !merged[card - 1];
}

static int count_rows(const bool *merged, int face_down, int count) {
    int rows = 0;
    for (int card = 0; card < count; card++)
        rows += starts_row(merged, face_down, card);
    return rows;
}

/* Whether a card's neighbours tell what it is: exactly if they build in suit, or else its rank. */
static bool inside_run(const Board *board, const Card *card, Build build) {
    return build_allows(build, board, card[0], card[-1]) &&
           build_allows(build, board, card[1], card[0]);
}

static void fold_runs(const Board *board, int pile, int face_down, ColumnRoom room, Build build,
                      bool *merged) {
    int count = board_count(board, pile);
    for (int card = face_down + 1; card < count - 1; card++)
        if (card != room.focus && inside_run(board, board_cards(board, pile) + card, build) &&
            count_rows(merged, face_down, count) > room.rows)
            merged[card] = true;
}

static void scroll(int face_down, int count, int focus, int rows, bool *merged) {
    for (int distance = count; distance > 0; distance--)
        for (int card = face_down; card < count - 1; card++)
            if (abs(card - focus) == distance && count_rows(merged, face_down, count) > rows)
                merged[card] = true;
}

ColumnFit column_fit(const View *view, int pile, ColumnRoom room) {
    int count = board_count(&view->board, pile);
    int face_down = min_int(view->board.face_down[pile], count - 1);
    bool merged[MAX_CARDS] = {false};
    if (room.fold_backs || count - 1 + room.card_height > room.rows)
        for (int card = 0; card < face_down; card++)
            merged[card] = true;

    fold_runs(&view->board, pile, face_down, room, BUILD_IN_SUIT, merged);
    fold_runs(&view->board, pile, face_down, room, BUILD_ANY_SUIT, merged);
    scroll(face_down, count, room.focus, room.rows, merged);

    ColumnFit fit = {.count = 0};
    for (int card = 0; card < count; card++) {
        if (starts_row(merged, face_down, card))
            fit.rows[fit.count++].first = card;
        fit.rows[fit.count - 1].count++;
    }
    fit.last_height = min_int(room.card_height, room.rows - fit.count + 1);
    return fit;
}
