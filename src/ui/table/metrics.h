/* How large the cards are, and where the rows and columns of piles fall in a window. */
#pragma once

#include "engine/view.h"
#include "ui/draw/card_art.h"

enum { MIN_WIDTH = 40, MIN_HEIGHT = 16 };

/* A screen with more to show than the table may give it as little as this. */
enum { MIN_TABLE_HEIGHT = 12 };

enum { LARGE_CARD_HEIGHT = 14, MAX_PILE_ROWS = 8 };

typedef struct {
    int width, height;
    bool lean;
    int focus_pile, focus_depth; /* a card that must not be folded away */
    bool display_only;           /* nobody plays on it, so it keeps no row for messages */
    int message_rows; /* above the last row, which no card may reach; in play, at least one */
} Viewport;

/* How the rules arrange the piles. */
typedef struct {
    int across; /* in cards */
    int rows;
    int spot_rows;  /* the first so many rows overlap */
    int column_row; /* 0 if there are no columns */
} PileGrid;

typedef struct {
    int card_width;
    int pitch; /* from one column's left edge to the next one's */
    int left;
    int row_y[MAX_PILE_ROWS], row_height[MAX_PILE_ROWS];
    int bottom; /* the first row that no card may reach */
} Metrics;

/* Finished runs lie side by side. */
static inline int pile_cards_across(const Rules *rules, const Pile *pile) {
    return pile->kind == PILE_RUNS ? rules->deck_size / KING : 1;
}

PileGrid pile_grid_of(const Rules *rules);

/* The width of the cards depends on the window alone. The rows above the columns get lower as far
 * as is needed for every face-up card of the view to have a row of its own. */
Metrics metrics_of(const Rules *rules, const View *view, Viewport viewport);
