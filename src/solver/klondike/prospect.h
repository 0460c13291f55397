/* What a player can do with the cards in sight: the short lines that end in news or in progress. */
#pragma once

#include "solver/klondike/steps.h"

enum { MAX_PROSPECTS = 24 };

typedef struct {
    Cards turning; /* a line ends when one of these cards leaves its column, */
    Cards played;  /* or one of these is played anywhere, */
    Cards raised;  /* or one of these goes home */
    bool may_draw;
} Aim;

typedef struct {
    Steps lines[MAX_PROSPECTS]; /* in order of strides, fewest first */
    int count;
} Prospects;

/* Searches breadth first, within a fixed number of positions and within `memory`. It leaves out a
 * line that could turn its card one stride sooner, since the player would then know more. */
void prospect_find(const Setup *setup, const Outline *start, const Aim *aim, size_t memory,
                   Prospects *prospects);
