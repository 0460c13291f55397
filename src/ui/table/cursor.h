/* The keyboard's place on the table, and how it gets about. */
#pragma once

#include "engine/view.h"

/* Some of a pile's last cards. */
typedef struct {
    int pile;  /* NO_PILE for none */
    int depth; /* 1 is the free card alone */
} Pick;

static const Pick NO_PICK = {NO_PILE, 0};

/* Whether the cursor stops at a pile. Among spots it visits only the free ones. */
bool cursor_visits(const Rules *rules, const View *view, int pile);

/* Where a game starts. */
Pick cursor_home(const Rules *rules, const View *view);

/* The same place if that still exists, or else the nearest that does. */
Pick cursor_settle(const Rules *rules, const View *view, Pick cursor);

/* `step` is -1 or 1. Sideways moves wrap round within the main piles, or within the others. */
Pick cursor_sideways(const Rules *rules, const View *view, Pick cursor, int step);

/* Goes through all piles in turn. */
Pick cursor_cycle(const Rules *rules, const View *view, Pick cursor, int step);

/* Up (-1) or down (1) a column's face-up cards if `walking`, and then on to the other piles. */
Pick cursor_vertical(const Rules *rules, const View *view, Pick cursor, int step, bool walking);
