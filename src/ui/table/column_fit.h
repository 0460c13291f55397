/* Fitting a column of any length into the rows that there are. In turn, and only as far as needed:
 * face-down cards share a row, the last card gets shorter, the insides of runs fold away, and the
 * cards furthest from the focus scroll off. */
#pragma once

#include "engine/view.h"

typedef struct {
    int first, count; /* the cards that this row stands for, counted from the buried one */
} ColumnRow;

typedef struct {
    ColumnRow rows[MAX_CARDS];
    int count;
    int last_height; /* the last row is the free card, and is this tall */
} ColumnFit;

typedef struct {
    int rows; /* at least 5 */
    int card_height;
    int focus;       /* a card that must have its own row, as must the free card */
    bool fold_backs; /* whether face-down cards share a row even if there is room */
} ColumnRoom;

/* The pile must have cards. */
ColumnFit column_fit(const View *view, int pile, ColumnRoom room);
