/* The keyboard's place on the table, and how it gets about. */
#pragma once

#include "engine/view.h"

/* Some of a pile's last cards. */
typedef struct {
    int pile;  /* NO_PILE for none */
    int depth; /* 1 is the free card alone; 0 is the Draw button of a stock that has one */
} Pick;

static const Pick NO_PICK = {NO_PILE, 0};

/* Whether the cursor stops at a pile. Among spots it visits only the free ones. */
bool cursor_visits(const Variant *variant, const View *view, int pile);

/* Where a game starts. */
Pick cursor_home(const Variant *variant, const View *view);

/* The same place if that still exists, or else the nearest that does. */
Pick cursor_settle(const Variant *variant, const View *view, Pick cursor);

/* `step` is -1 or 1. Sideways moves wrap round within a row of piles, or within the spots. */
Pick cursor_sideways(const Variant *variant, const View *view, Pick cursor, int step);

/* Goes through all piles, and a Draw button, in turn. */
Pick cursor_cycle(const Variant *variant, const View *view, Pick cursor, int step);

/* Up (-1) or down (1) to the next row of piles. If `walking`, that is by way of a column's face-up
 * cards or a Draw button. */
Pick cursor_vertical(const Variant *variant, const View *view, Pick cursor, int step, bool walking);
