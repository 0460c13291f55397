#include "ui/table/metrics.h"

#include "base/numbers.h"

/* The narrowest card holds "10♥". */
enum { NARROWEST = 3, WIDE_CARD = 15, LEAN_WIDTH = 6, LEAN_ROOMY_HEIGHT = 20 };

PileGrid pile_grid_of(const Rules *rules) {
    PileGrid grid = {.across = 1};
    for (const Pile *pile = rules->piles; pile < rules->piles + rules->pile_count; pile++) {
        grid.across = max_int(grid.across, (pile->x + 1) / 2 + pile_cards_across(rules, pile));
        grid.rows = max_int(grid.rows, pile->row + 1);
        if (pile->kind == PILE_SPOT)
            grid.spot_rows = max_int(grid.spot_rows, pile->row + 1);
        if (pile->kind == PILE_COLUMN)
            grid.column_row = pile->row;
    }
    return grid;
}

/* Pips in text need a middle row. */
static int with_middle_row(int height) {
    return height > 5 && height < LARGE_CARD_HEIGHT ? height - 1 + height % 2 : height;
}

/* Cards are as large as the piles across and a third of the height allow, in about a real card's
 * shape: a cell is twice as tall as it is wide. Gives their height. */
static int choose_card_size(PileGrid grid, Viewport viewport, Metrics *metrics) {
    /* Spots lie close, or the cards beneath would show through as a maze. */
    bool close = grid.spot_rows > 0 && !viewport.lean;
    int share = viewport.width / grid.across;
    int gap = share < 9 || close ? 1 : max_int(share / 7, 2);
    int room = viewport.width - 2; /* a cell stays free at each edge, for the cursor */
    int height = with_middle_row(max_int((viewport.height - 7) / 3, 4));
    int width = clamp_int((room + gap) / grid.across - gap, NARROWEST, height * 4 / 3 + 3);
    if (viewport.lean)
        width = min_int(width, LEAN_WIDTH);
    else if (width > ROOMY_CARD_WIDTH)
        width -= 1 - width % 2; /* pictures need a middle column */
    /* An even pitch puts each spot squarely between the two beneath it, as small cards need. */
    int wanted =
        close ? width + 2 - (width < WIDE_CARD ? width % 2 : 0) : width + max_int(width / 4, 3);
    metrics->card_width = width;
    metrics->pitch = clamp_int((room - width) / max_int(grid.across - 1, 1), width + 1, wanted);
    metrics->left = (viewport.width - (grid.across - 1) * metrics->pitch - width + 1) / 2;
    if (viewport.lean)
        return 1;
    return width < ROOMY_CARD_WIDTH ? 3 : with_middle_row(min_int((width * 5 - 1) / 6, height));
}

/* The rows that a column needs with its face-down cards in one, and its free card in two. */
static int rows_of_longest_column(const Rules *rules, const View *view) {
    int rows = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_COLUMN)
            rows = max_int(rows, (view->board.face_down[pile] > 0) +
                                     board_face_up(&view->board, pile) + 1);
    return rows;
}

/* Each row of piles has a row for its keys above it, though the first may lose it. */
static void place_above_columns(PileGrid grid, Viewport viewport, int height, int needed,
                                Metrics *metrics) {
    int above = grid.column_row, spare = metrics->bottom - 1 - needed;
    int top_height = above > 1 ? max_int((height + 1) / 2, min_int(height, 4)) : height;
    /* By halves, since each change moves the whole table. */
    while (top_height > 1 && 1 + above * (top_height + 1) > spare)
        top_height = (top_height + 1) / 2;
    bool margin = above == 0 || 1 + above * (top_height + 1) <= spare;
    int step = top_height + 1;
    if (viewport.lean) { /* whose rows stay put, to save a slow link's bytes */
        margin = above == 0 || viewport.height >= LEAN_ROOMY_HEIGHT;
        step += viewport.height > LEAN_ROOMY_HEIGHT;
    }
    for (int row = 0; row < grid.rows; row++) {
        metrics->row_y[row] = 1 + margin + row * step;
        metrics->row_height[row] = row < above ? top_height : height;
    }
}

/* Spots overlap as little as the room allows, and have their keys below. Any row after them has its
 * keys above. */
static void place_spots(PileGrid grid, Viewport viewport, int height, Metrics *metrics) {
    int steps = grid.spot_rows - 1, after = grid.rows - grid.spot_rows;
    bool margin = metrics->bottom > MIN_TABLE_HEIGHT;
    int room = metrics->bottom - 1 - margin;
    height = min_int(height, max_int(viewport.height - 3 - 2 * grid.spot_rows, 3));
    /* More than a quarter of each card shows, which also leaves room for a Draw button. */
    int step;
    for (;; height--) {
        step = (room - (after + 1) * (height + 1)) / steps;
        if (height < 4 * step || height == 1)
            break;
    }
    step = clamp_int(step, 1, max_int(height * 2 / 3 + (height == 4), 2));
    for (int row = 0; row < grid.rows; row++) {
        metrics->row_y[row] =
            1 + margin + min_int(row, steps) * step + max_int(row - steps, 0) * (height + 2);
        metrics->row_height[row] = height;
    }
}

Metrics metrics_of(const Rules *rules, const View *view, Viewport viewport) {
    PileGrid grid = pile_grid_of(rules);
    int message_rows = max_int(viewport.message_rows, !viewport.display_only);
    Metrics metrics = {.bottom = max_int(viewport.height - message_rows, MIN_TABLE_HEIGHT) - 1};
    int height = choose_card_size(grid, viewport, &metrics);
    if (grid.spot_rows > 0)
        place_spots(grid, viewport, height, &metrics);
    else
        place_above_columns(grid, viewport, height, rows_of_longest_column(rules, view), &metrics);
    return metrics;
}
