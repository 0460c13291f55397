/* What a player can do with the cards in sight: the short lines that end in news or in progress. */
#pragma once

#include "solver/klondike/steps.h"

enum { MAX_CANDIDATES = 24 };

typedef struct {
    TwinMask turning; /* a line ends when one of these cards leaves its column, */
    TwinMask played;  /* or one of these is played anywhere, */
    TwinMask raised;  /* or one of these goes home */
    bool may_draw;
} Aim;

typedef struct {
    Steps lines[MAX_CANDIDATES]; /* in order of macro moves, fewest first */
    int count;
} Candidates;

/* Searches breadth first, within a fixed number of positions and within `memory`. It leaves out a
 * line that could turn its card one macro move sooner, since the player would then know more. */
void candidates_find(const Setup *setup, const Position *start, const Aim *aim, size_t memory,
                     Candidates *candidates);
