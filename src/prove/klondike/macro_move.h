/* The moves of the search. A macro move is one move that matters, together with the moves that only
 * prepare it or clear up after it. Those are never searched alone. */
#pragma once

#include "prove/klondike/position.h"

enum { MAX_MACRO_MOVES = 512 };

typedef struct {
    TwinMask support; /* comes onto the table first, from the reserve and the foundations */
    Step step;
} MacroMove;

/* Sends home the loose cards that can go, and the reserve cards that nothing will need. `record`
 * may be NULL, here and below. */
void macro_move_settle(const Setup *setup, Position *position, Steps *record);

/* Makes the macro move and settles. */
void macro_move_make(const Setup *setup, Position *position, const MacroMove *macro_move,
                     Steps *record);

/* Finds a macro move that cannot spoil a win, so that no other need be tried. */
bool macro_move_forced(const Setup *setup, const Position *position, MacroMove *macro_move);

/* Lists the macro moves from a settled position, taking talon cards only from `offered`. Returns
 * how many there are; if that is MAX_MACRO_MOVES, some may be missing. */
int macro_move_list(const Setup *setup, const Position *position, Slots offered,
                    MacroMove macro_moves[MAX_MACRO_MOVES]);

/* What there is to build on, for finding the support that gives every loose card a place. */
typedef struct {
    TwinMask tops;    /* locked cards that can be built on */
    TwinMask spare;   /* cards that may be brought in, from the reserve or a foundation */
    TwinMask stacked; /* spare cards that must come too when a lower one of their suit does */
    int spaces;       /* for loose Kings */
} Supply;

/* Whether any support makes these loose cards fit on the table. */
bool macro_move_can_support(const Supply *supply, TwinMask loose);
