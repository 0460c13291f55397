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

static bool continues_run(Card parent, Card card, bool same_suit) {
    return card_rank(card) + 1 == card_rank(parent) &&
           (same_suit ? card_suit(card) == card_suit(parent) : true);
}

/* Whether a card's neighbours tell what it is: exactly, or if not `same_suit` then by its rank. */
static bool inside_run(const Card *cards, int card, bool same_suit) {
    return continues_run(cards[card - 1], cards[card], same_suit) &&
           continues_run(cards[card], cards[card + 1], same_suit);
}

static void fold_runs(const Card *cards, int face_down, int count, int focus, int rows,
                      bool *merged) {
    for (int same_suit = 1; same_suit >= 0; same_suit--)
        for (int card = face_down + 1; card < count - 1; card++)
            if (card != focus && inside_run(cards, card, same_suit) &&
                count_rows(merged, face_down, count) > rows)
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

    fold_runs(board_cards(&view->board, pile), face_down, count, room.focus, room.rows, merged);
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
